import fc from "fast-check";
import { expect, test } from "vitest";
import { referenceOf } from "../testing/reference-of.js";
import { suggestAddresses } from "./suggest-addresses.js";

const POINTS = `NUMBER,STREET,UNIT,CITY,REGION,POSTCODE
12,N ORCHARD ST,,MILLBROOK,IL,62701
12,S ORCHARD ST,,MILLBROOK,IL,62701
12,ORCHID AVE,,DUNMORE,IL,62650
12,NORTHGATE DR,,DUNMORE,IL,62650
30,SPRING VALLEY RD,,DUNMORE,IL,62650
30,SAINT ANNE CT,,DUNMORE,IL,62650
30,FIFTH AVE,,DUNMORE,IL,62650
70,QUARRY RD,APT 1,MILLBROOK,IL,62701
70,QUARRY RD,APT 2,MILLBROOK,IL,62701`;
const RANGES = "street,from,to,city,state\nSawmill Road,101,199,Millbrook,IL";
const reference = await referenceOf(POINTS, POINTS, RANGES);
const lines = (text, limit?) => suggestAddresses(text, reference, limit).map(({ values }) => values.address);

test.each([
  ["12 orch", ["12 N ORCHARD ST", "12 S ORCHARD ST", "12 ORCHID AVE"]],
  ["12 south orc", ["12 S ORCHARD ST"]],
  ["12 n", ["12 NORTHGATE DR", "12 N ORCHARD ST"]],
  ["12 Orchid Avenue, Dun", ["12 ORCHID AVE"]],
  ["12 orchid ave millb", []],
  ["12 n orchard st millbrook il 62701", ["12 N ORCHARD ST"]],
  ["30 spring val", ["30 SPRING VALLEY RD"]],
  ["30 st an", ["30 SAINT ANNE CT"]],
  ["30 fif", ["30 FIFTH AVE"]],
  ["30 5t", ["30 FIFTH AVE"]],
  ["70", ["70 QUARRY RD"]],
  ["70 quarry rd apt", ["70 QUARRY RD APT 1", "70 QUARRY RD APT 2"]],
  ["70 quarry #2", ["70 QUARRY RD APT 2"]],
  ["151 saw", ["151 SAWMILL RD"]],
  ["152 saw", []],
  ["quar", ["QUARRY RD"]],
  ["", []],
])("%j", (text, expected) => {
  expect(lines(text)).toEqual(expected);
});

test("gives a label and the fields to fill, up to the limit", () => {
  expect(suggestAddresses("12 orch", reference, 1)).toEqual([
    {
      label: "12 N ORCHARD ST, MILLBROOK IL 62701",
      values: { address: "12 N ORCHARD ST", city: "MILLBROOK", region: "IL", postalCode: "62701" },
    },
  ]);
});

test("takes any text", () => {
  const isWithinLimit = (text) => lines(text, 3).length <= 3 && lines(`12 ${text}`, 3).length <= 3;
  fc.assert(fc.property(fc.string({ unit: "binary" }), isWithinLimit), { seed: 1 });
});
