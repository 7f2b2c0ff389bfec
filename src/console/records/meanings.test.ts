import { expect, test } from "vitest";
import { meaningsIn } from "./meanings.js";

const { valuesOf, labelOf } = meaningsIn({ kind: "person", fields: { cust_nm: "name" } });

test.each([
  [
    { cust_nm: "Ana Ruiz", ZIP: "43023", note: "" },
    { name: "Ana Ruiz", postalCode: "43023" },
  ],
  [
    { postcode: "43023", Surname: "Ruiz", first_name: "Ana" },
    { name: "Ana Ruiz", postalCode: "43023" },
  ],
  [
    { shipping_zip: "43023", points: 0 },
    { "shipping.postalCode": "43023", points: "0" },
  ],
  [
    { zip: "43023", postalCode: "43024" },
    { postalCode: "43023", "postalCode (also)": "43024" },
  ],
])("%j lines up as %j", (record, values) => {
  expect(Object.fromEntries(valuesOf(record))).toEqual(values);
});

test.each([
  [{ city: "Dayton", last_name: "Ruiz", first_name: "Ana" }, "Ana Ruiz"],
  [{ email: "desk@example.org", company: "Ruiz Tile" }, "Ruiz Tile"],
  [{ sku: "A-1", colour: "red", size: "L" }, "A-1 red"],
  [{ name: null }, "An empty record"],
])("%j is called %j", (record, label) => {
  expect(labelOf(record)).toBe(label);
});
