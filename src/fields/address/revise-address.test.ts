import { expect, test } from "vitest";
import { reviseAddress } from "./revise-address.js";
import { standardizeAddress } from "./standardize-address.js";

const REASON = { code: "address.test", message: "Revised." };
const outputsOf = ({ fields }) => Object.values(fields).map(({ output }) => output);

test.each([
  [{ address: "71 Alder St", city: "Dayton" }, { preDirectional: "S" }, ["71 S ALDER ST", "DAYTON"]],
  [
    { address: "c/o Jo, 71 Aldr, Dayton OH" },
    { streetName: "ALDER", streetType: "ST" },
    ["C/O JO, 71 ALDER ST, DAYTON OH"],
  ],
  [{ address: "71 Alder St, Dayton OH" }, { unitType: "APT", unitNumber: "2" }, ["71 ALDER ST APT 2, DAYTON OH"]],
  [{ address: "71 Alder St", address2: "Apt 2" }, { unitNumber: "3" }, ["71 ALDER ST", "APT 3"]],
  [{ address: "71 Alder St", address2: "Apt 2" }, { unitType: undefined, unitNumber: undefined }, ["71 ALDER ST", ""]],
  [{ address: "71 Alder St, Dayton OH" }, { postalCode: "45402" }, ["71 ALDER ST, DAYTON OH 45402"]],
  [{ address: "71 Alder St" }, { region: "OH", city: "DAYTON" }, ["71 ALDER ST, DAYTON OH"]],
  [{ address: "71 Alder St", city: "Dayton" }, { postalCode: "45402" }, ["71 ALDER ST", "DAYTON"]],
  [{ address: "71 Alder St", postalCode: "" }, { postalCode: "45402" }, ["71 ALDER ST", "45402"]],
  [{ address: "4-880 Birch St", country: "CA" }, { unitNumber: "5" }, ["5-880 BIRCH ST", "CA"]],
])("revises %j by %j", (input, changes, outputs) => {
  expect(outputsOf(reviseAddress(standardizeAddress(input, "US"), changes, REASON))).toEqual(outputs);
});

test("explains only the fields that changed, and leaves the original and the tokens alone", () => {
  const address = standardizeAddress({ address: "71 N ALDER ST", city: "DAYTON" }, "US");
  const { fields, parsed } = reviseAddress(address, { preDirectional: undefined }, REASON, 0.8);
  expect(fields.address).toMatchObject({
    output: "71 ALDER ST",
    status: "corrected",
    reasons: [REASON],
    confidence: 0.8,
  });
  expect(fields.city).toMatchObject({ status: "correct", reasons: [] });
  expect(parsed).not.toHaveProperty("preDirectional");
  expect(parsed.tokens).toEqual(address.parsed.tokens);
  expect(address).toEqual(standardizeAddress(address.input, "US"));
});
