import { expect, test } from "vitest";
import { diffDocuments } from "./diff.js";

test("names values and rules, so that inserting one changes no other", () => {
  const before = { domains: { port: { values: [{ value: "Cork" }, { value: "Hull" }], terms: { Hbr: "Harbor" } } } };
  const values = [{ value: "Brest" }, { value: "Cork", synonyms: ["ORK"] }];
  const after = { domains: { port: { values, terms: { Hbr: "Harbour" } }, ship: { closed: true } } };
  expect(diffDocuments(before, after).changes.map(({ change, path }) => `${change} ${path.join("/")}`)).toEqual([
    "added domains/port/values/Cork/synonyms",
    "removed domains/port/values/Hull",
    "added domains/port/values/Brest",
    "changed domains/port/terms/Hbr",
    "added domains/ship",
  ]);
});

test("reordering cross-domain rules is a change", () => {
  const rules = [{ name: "a" }, { name: "b" }];
  expect(diffDocuments({ rules }, { rules: rules.toReversed() }).changes).toEqual([
    { path: ["rules"], change: "changed", before: ["a", "b"], after: ["b", "a"] },
  ]);
});
