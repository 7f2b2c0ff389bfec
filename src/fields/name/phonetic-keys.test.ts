import { expect, test } from "vitest";
import { phoneticKeysOf } from "./phonetic-keys.js";

test("gives the three codes", () => {
  expect(phoneticKeysOf("Jackson")).toEqual({ soundex: "J250", nysiis: "JACSAN", doubleMetaphone: ["JKSN", "AKSN"] });
});

test("ignores accents and punctuation", () => {
  expect(phoneticKeysOf("O'Néill")).toEqual(phoneticKeysOf("oneill"));
});

test("has no codes for another script", () => {
  expect(phoneticKeysOf("佐藤")).toEqual({ soundex: "", nysiis: "", doubleMetaphone: ["", ""] });
});
