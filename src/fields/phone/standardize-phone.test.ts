import { expect, test } from "vitest";
import { standardizePhone } from "./standardize-phone.js";

test.each([
  ["(206) 555-0117", "US", "+12065550117"],
  ["1.206.555.0117", "US", "+12065550117"],
  ["206–555–0117", "US", "+12065550117"],
  ["\u202a+1 206 555 0117\u202c", "GB", "+12065550117"],
  ["tel:+1-206-555-0117;ext=31", "US", "+12065550117 x31"],
  ["206 555 0117, extension 31", "US", "+12065550117 x31"],
  ["206-555-0117 x", "US", "+12065550117"],
  ["'+12065550117", "US", "+12065550117"],
  ["2065550117.0", "US", "+12065550117"],
  ["Tel. 206 555 0117", "US", "+12065550117"],
  ["1-800-BICYCLE", "US", "+18002429253"],
  ["206·555·0117", "US", "+12065550117"],
  ["0044 20 7946 0311", "US", "+442079460311"],
  ["+52 1 33 2555 0117", "US", "+523325550117"],
  ["020 7946 0311", "GB", "+442079460311"],
  ["+44 (0)20 7946 0311", "US", "+442079460311"],
  ["011 44 20 7946 0311", "US", "+442079460311"],
  ["+33 1 99 00 12 34", "AQ", "+33199001234"],
])("%s in %s is %s", (text, country, output) => {
  expect(standardizePhone(text, country).outcome).toMatchObject({ output, status: "corrected" });
  expect(standardizePhone(output, country).outcome).toMatchObject({ output, status: "correct", reasons: [] });
});

test("gives the parts, and leaves the extension out of the evidence", () => {
  const { parsed, evidence } = standardizePhone("888-555-0117 ext. 4", "US");
  expect(parsed).toEqual({ e164: "+18885550117", extension: "4", type: "toll_free", country: "US" });
  expect(evidence).toBe("+18885550117");
});

test.each([
  ["555-0117", "phone.no_area_code", [], "5550117"],
  ["206 555 011", "phone.too_short", [], "206555011"],
  ["206 555 01177", "phone.too_long", [], "20655501177"],
  ["(106) 555-0117", "phone.unassigned", [], "1065550117"],
  ["44 20 7946 0311", "phone.too_long", ["+442079460311"], "442079460311"],
  ["310-0117", "phone.no_area_code", [], "3100117"],
  ["800-555-XXXX", "phone.unreadable", [], undefined],
  ["206-555-0117 / 206-555-0118", "phone.several", ["+12065550117", "+12065550118"], "+12065550117"],
  ["206-555-0117, 2065550118", "phone.several", ["+12065550117", "+12065550118"], "+12065550117"],
  ["2.06555E+09", "phone.rounded", [], undefined],
  ["ask at the desk", "phone.unreadable", [], undefined],
])("keeps %s as typed: %s", (text, code, suggestions, evidence) => {
  const result = standardizePhone(text, "US");
  expect(result.outcome).toMatchObject({ output: text, status: "invalid", reasons: [{ code }], suggestions });
  expect([result.parsed, result.evidence]).toEqual([undefined, evidence]);
});

test.each(["206-555-0117 (evenings only)", "Mum: 206-555-0117"])("does not drop the note in %s", (text) => {
  expect(standardizePhone(text, "US")).toMatchObject({
    outcome: { output: text, status: "suggested", suggestions: ["+12065550117"], reasons: [{ code: "phone.note" }] },
    evidence: "+12065550117",
  });
});
