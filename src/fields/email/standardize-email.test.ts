import { expect, test } from "vitest";
import { standardizeEmail } from "./standardize-email.js";

test.each([
  ["o'hara+news@mail.example.org", "o'hara+news@mail.example.org", []],
  ["jürgen@bücher.de", "jürgen@bücher.de", []],
  ["lev@xn--80a1acny.xn--p1ai", "lev@xn--80a1acny.xn--p1ai", []],
  ["Wren.Ito@Example.ORG", "Wren.Ito@example.org", ["email.cased"]],
  ["WREN@EXAMPLE.ORG", "wren@example.org", ["email.cased"]],
  ["\u200b wren@example.org; ", "wren@example.org", ["email.trimmed"]],
  ['"Ito, Wren" <wren@example.org>', "wren@example.org", ["email.trimmed"]],
  ["mailto:wren@example.org", "wren@example.org", ["email.trimmed"]],
  ["'wren@example.org'", "wren@example.org", ["email.trimmed"]],
  ["sales@example.org", "sales@example.org", ["email.role"]],
  ["wren@mailinator.com", "wren@mailinator.com", ["email.disposable"]],
])("accepts %s", (text, output, reasons) => {
  const { outcome, evidence } = standardizeEmail(text);
  expect([outcome.output, outcome.reasons.map(({ code }) => code)]).toEqual([output, reasons]);
  expect(evidence).toBe(output.toLowerCase());
  expect(standardizeEmail(output).outcome.status).toBe("correct");
});

test.each([
  ["gmial.com", "gmail.com", "suggested"],
  ["gnail.com", "gmail.com", "suggested"],
  ["gmail.co", "gmail.com", "suggested"],
  ["gmail.co.uk", "gmail.com", "suggested"],
  ["hotmal.co.uk", "hotmail.co.uk", "suggested"],
  ["yahooo.cm", "yahoo.com", "suggested"],
  ["comcats.net", "comcast.net", "suggested"],
  ["aol.om", "aol.com", "suggested"],
  ["verizon.ne", "verizon.net", "suggested"],
  ["yahoo.com.com", "yahoo.com", "suggested"],
  ["hotmail.cmmo", "hotmail.com", "invalid"],
  ["hotmail.couk", "hotmail.co.uk", "invalid"],
  ["gamil.con", "gmail.com", "invalid"],
  ["outlook.comm", "outlook.com", "invalid"],
  ["yahoo.c0m", "yahoo.com", "invalid"],
  ["example.ogr", "example.org", "invalid"],
  ["example.couk", "example.co.uk", "invalid"],
  ["example.co.ukk", "example.co.uk", "invalid"],
  ["gmailcom", "gmail.com", "invalid"],
  ["gmail", "gmail.com", "invalid"],
  ["example,org", "example.org", "invalid"],
  ["@example..org", "example.org", "invalid"],
  [" example. org", "example.org", "invalid"],
])("for %s offers %s, and changes nothing", (typed, meant, status) => {
  const { outcome, question } = standardizeEmail(`wren@${typed}`);
  expect(outcome).toMatchObject({ output: `wren@${typed}`, status, suggestions: [`wren@${meant}`] });
  expect(question.options.map(({ values }) => values)).toEqual([{ email: `wren@${meant}` }]);
});

test.each(
  `ymail.com email.com mail.com gmx.com aon.com cloud.com wahoo.com yazoo.com hotmail.ca hotmail.fr yahoo.co.in
  yahoo.com.co outlook.de live.co.uk example.co example.cm gmail.example.org gmail.abc.de verizon.com tiny.io
  studio.photography`.split(/\s+/),
)("does not doubt %s", (domain) => {
  expect(standardizeEmail(`wren@${domain}`).outcome).toMatchObject({ status: "correct", suggestions: [] });
});

test.each([
  ["wren.example.org", "email.malformed"],
  ["wren ito@example.org", "email.malformed"],
  [".wren@example.org", "email.malformed"],
  ["wren@-example.org", "email.malformed"],
  ["wren@[192.0.2.1]", "email.malformed"],
  ["wren@example", "email.malformed"],
  [`${"w".repeat(65)}@example.org`, "email.malformed"],
  ["wren@example.qqq", "email.unknown_ending"],
])("refuses %s without a guess", (text, code) => {
  expect(standardizeEmail(text).outcome).toMatchObject({ status: "invalid", reasons: [{ code }], suggestions: [] });
});

test("offers each of several addresses", () => {
  expect(standardizeEmail("wren@example.org; kit@example.org")).toMatchObject({
    outcome: { reasons: [{ code: "email.several" }], suggestions: ["wren@example.org", "kit@example.org"] },
    question: { kind: "choose" },
  });
});

test("an address with a slip is evidence, and a remark or a bare domain is not", () => {
  const texts = ["Wren.Ito@examplecom", "will ask later", "gmail.com", "@gmail.com", "www.example.org"];
  const evidence = texts.map((text) => standardizeEmail(text).evidence);
  expect(evidence).toEqual(["wren.ito@examplecom", undefined, undefined, undefined, undefined]);
});
