import { expect, test } from "vitest";
import { standardizeAddress } from "../standardize-address.js";

test.each([
  ["71 Old Hwy 63 Rd", { streetName: "OLD HIGHWAY 63", streetType: "RD" }],
  ["71 Hwy 8 & 63", { streetName: "HIGHWAY 8 & 63" }],
  ["71 County Rd 8 1/2", { streetName: "COUNTY ROAD 8 1/2" }],
  ["71 County Road JJJ", { streetName: "COUNTY ROAD JJJ" }],
  ["71 N C 63 Hwy W", { streetName: "N C 63", streetType: "HWY", postDirectional: "W" }],
  ["71 Forest Ave 3", { streetName: "FOREST", streetType: "AVE", unitNumber: "3" }],
  ["71 W Cedar Island", { preDirectional: "W", streetName: "CEDAR ISLAND" }],
  ["71 N St Thomas", { preDirectional: "N", streetName: "ST THOMAS" }],
  ["71 Alder Blcd", { streetName: "ALDER", streetType: "BLVD" }],
  ["71 Alder, St., Dayton OH", { streetName: "ALDER", streetType: "ST", city: "DAYTON" }],
  ["71 & 73 Alder St", { houseNumber: "71 & 73", streetName: "ALDER" }],
  ["N Alder, Dayton, OH", { preDirectional: "N", streetName: "ALDER" }],
  ["71 Alder St Apartmnet 4", { unitType: "APT", unitNumber: "4" }],
  ["71 Alder St Twenty-First Floor", { unitType: "FL", unitNumber: "21" }],
  ["71 Alder St ZK 310, Dayton OH", { unitType: "ZK", unitNumber: "310" }],
  ["71 Alder-Suite 4", { streetName: "ALDER", unitType: "STE", unitNumber: "4" }],
  ["71 W Nevada, 1506", { streetName: "NEVADA", unitNumber: "1506" }],
  ["71 Alder St Tower 2 Suite 30", { unitNumber: "30", other: "TOWER 2" }],
  ["71 Alder Ave Heron Court, Dayton OH", { streetName: "ALDER", streetType: "AVE", other: "HERON COURT" }],
  ["Business Office 71 Alder St", { houseNumber: "71", other: "BUSINESS OFFICE" }],
  ["Attn Billing Dept PO Box 9", { poBox: "9", other: "ATTN BILLING DEPT" }],
  ["PO Box 9 Midtown Station Dayton OH", { poBox: "9", other: "MIDTOWN STATION", city: "DAYTON" }],
  ["PO Box 9 Upper Arlington OH", { poBox: "9", city: "UPPER ARLINGTON" }],
  ["71 Alder St, Dayton, Montgomery, OH 45402", { city: "DAYTON", other: "MONTGOMERY" }],
  ["USS Alder FPO AE 09566", { other: "USS ALDER", city: "FPO" }],
])("divides %s", (address, parts) => {
  expect(standardizeAddress({ address }, "US").parsed).toMatchObject(parts);
});

test.each([
  ["Campus Box 9", "CAMPUS BOX 9"],
  ["P O B 9", "PO BOX 9"],
  ["71 Alder St, Gate code #4471", "71 ALDER ST, GATE CODE #4471"],
  ["71 Alder St Dayton OH 45402 Dayton OH 45402", "71 ALDER ST, DAYTON OH 45402"],
])("writes %s as %s", (address, output) => {
  expect(standardizeAddress({ address }, "US").fields.address.output).toBe(output);
});
