import { expect, test } from "vitest";
import { isLegalForm } from "./legal-forms.js";
import { standardizeOrganization } from "./standardize-organization.js";

test.each([
  ["PELL FREIGHT  ,INC.", "Pell Freight, Inc."],
  ["ibm credit llc", "IBM Credit LLC"],
  ["VOSS ANTRIEBE GMBH", "Voss Antriebe GmbH"],
  ["BANK OF THE PRAIRIE", "Bank of the Prairie"],
  ["RKO ROOFING CO", "RKO Roofing Co"],
  ["AMOS'S DAY SPA", "Amos's Day Spa"],
  ["NVIDIA", "NVIDIA"],
  ["iRoof solutions llc", "iRoof solutions LLC"],
  ["1,000 Lakes Realty", "1,000 Lakes Realty"],
  ["ООО РОМАШКА", "ООО РОМАШКА"],
])("writes %s as %s", (typed, output) => {
  const { parsed, outcome } = standardizeOrganization(typed);
  expect([parsed.kind, outcome.output]).toEqual(["organization", output]);
  expect(standardizeOrganization(output).outcome).toMatchObject({ output, status: "correct", reasons: [] });
});

test("knows legal forms from trades", () => {
  expect(["INC", "GMBH", "BV", "OY", "ROOFING"].map(isLegalForm)).toEqual([true, true, true, true, false]);
});
