import { expect, test } from "vitest";
import { standardizeAddress } from "./standardize-address.js";
import { formatStreetLine, parseStreet, parseUnit, standardStreetWord } from "./street-line.js";

test.each([
  ["West Avenue", { streetName: "WEST", streetType: "AVE" }],
  ["N 14TH ST", { preDirectional: "N", streetName: "14TH", streetType: "ST" }],
  ["QUARRY LANE CT", { streetName: "QUARRY LANE", streetType: "CT" }],
  ["Quarry Hill South", { streetName: "QUARRY", streetType: "HL", postDirectional: "S" }],
  ["State Rte 12 W", { streetName: "STATE ROUTE 12", postDirectional: "W" }],
  ["The Green", { streetName: "THE GREEN" }],
])("reads %s as it does within an address", (street, parts) => {
  expect(parseStreet(street)).toEqual(parts);
  expect(standardizeAddress({ address: `71 ${street}`, city: "Dayton" }, "US").parsed).toMatchObject(parts);
});

test.each([
  ["Suite 30", { unitType: "STE", unitNumber: "30" }],
  ["#4", { unitType: "#", unitNumber: "4" }],
  ["9c", { unitNumber: "9C" }],
  ["Basement", { unitType: "BSMT" }],
  ["2nd Floor", { unitType: "FL", unitNumber: "2" }],
  ["Bldg C Apt 8", { unitType: "APT", unitNumber: "8" }],
  ["Garden", { unitNumber: "GARDEN" }],
  [" ", {}],
])("reads the unit %j", (unit, parts) => {
  expect(parseUnit(unit)).toEqual(parts);
});

test("writes a delivery line", () => {
  expect(formatStreetLine({ houseNumber: "71", streetName: "ALDER", streetType: "ST", unitNumber: "4" })).toBe(
    "71 ALDER ST # 4",
  );
  expect(formatStreetLine({ poBox: "88", city: "DAYTON" })).toBe("PO BOX 88");
});

test("abbreviates directions and suffixes only", () => {
  expect(["NORTHWEST", "CROSSING", "ALDER", "constructor"].map(standardStreetWord)).toEqual([
    "NW",
    "XING",
    "ALDER",
    "constructor",
  ]);
});
