import { expect, test } from "vitest";
import { standardizeTaxId } from "./standardize-tax-id.js";

const US = { country: "US", holder: "person" };

test.each([
  ["536 90 4412", US, "536-90-4412", "SSN"],
  ["536904412", US, "536-90-4412", "SSN"],
  ["912704412", US, "912-70-4412", "ITIN"],
  ["53-6904412", US, "53-6904412", "EIN"],
  ["536904412", { ...US, holder: "organization" }, "53-6904412", "EIN"],
  ["536904412", { ...US, fieldKey: "ein" }, "53-6904412", "EIN"],
  ["de 136 695 976", US, "DE136695976", "VAT"],
  ["GB 980 7806 84", US, "GB980780684", "VAT"],
  ["130692544", { ...US, country: "CA" }, "130-692-544", "SIN"],
  ["51824753556", { country: "AU", holder: "organization" }, "51 824 753 556", "ABN"],
])("%s, %j, is %s", (text, context, output, type) => {
  expect(standardizeTaxId(text, context)).toMatchObject({ outcome: { output }, parsed: { type } });
  expect(standardizeTaxId(output, context).outcome).toMatchObject({ output, status: "correct" });
});

test.each([
  ["536-90-441", "taxId.invalid", [], "53690441"],
  ["666-90-4412", "taxId.invalid", [], "666904412"],
  ["536-90-0000", "taxId.invalid", [], "536900000"],
  ["36904412", "taxId.invalid", ["036-90-4412"], "36904412"],
  ["DE136695977", "taxId.invalid", [], "DE136695977"],
  ["***-**-4412", "taxId.masked", [], undefined],
  ["applied for", "taxId.invalid", [], undefined],
])("keeps %s as typed: %s", (text, code, suggestions, evidence) => {
  const result = standardizeTaxId(text, US);
  expect(result.outcome).toMatchObject({ output: text, status: "invalid", reasons: [{ code }], suggestions });
  expect(result.evidence).toBe(evidence);
});

test("a number that no known scheme could check is new, not invalid", () => {
  expect(standardizeTaxId("k-20417", { country: "KH", holder: "person" })).toMatchObject({
    outcome: { output: "k-20417", status: "new" },
    evidence: "K20417",
  });
});
