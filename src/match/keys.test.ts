import { expect, test } from "vitest";
import { featuresFrom } from "../testing/identities.js";
import { keysOf, streetKeyOf } from "./keys.js";

const address = { houseNumber: "48", preDirectional: "N", streetName: "ALDER", unitNumber: "2", postalCode: "45402" };
const full = {
  given: "Ida",
  family: "Whitlock",
  birthDate: "1971-04-09",
  phone: "+19375550110",
  email: "ida@example.org",
  address,
};
const keys = (sketch, kind) => keysOf(featuresFrom(sketch, kind));

test("a full record has about ten distinct 48-bit keys", () => {
  expect(new Set(keys(full)).size).toBe(11);
  for (const key of keys(full)) expect(Number.isInteger(key) && key > 0 && key < 2 ** 48).toBe(true);
});

test("an empty record has none", () => {
  expect(keys({})).toEqual([]);
});

test("features are read at any offset of shared memory", () => {
  const features = featuresFrom(full);
  const shared = new Uint8Array(new SharedArrayBuffer(1000), 7, features.length);
  shared.set(features);
  expect(keysOf(shared)).toEqual(keysOf(features));
});

test("the street key ignores direction and unit, but not the town", () => {
  expect(keys(full)).toContain(streetKeyOf({ ...address, preDirectional: "S", unitNumber: undefined }));
  expect(keys(full)).not.toContain(streetKeyOf({ ...address, postalCode: "85701" }));
  expect(streetKeyOf({ postalCode: "45402" })).toBeUndefined();
});

test.each([
  ["swapped names", "person", full, { given: "Whitlock", family: "Ida" }],
  ["a phone without its area code", "person", full, { phone: "5550110" }],
  ["a surname and birth date", "person", full, { family: "Witlock", birthDate: "1971-04-09" }],
  ["a card number", "person", { ...full, others: { card: "700123" } }, { others: { card: "700-123" } }],
  ["a misspelt firm", "organization", { organization: "Kestrel" }, { organization: "Cestrel Inc" }],
  ["a model code", "generic", { others: { title: "kettle KT-2200" } }, { others: { text: "the KT2200 boils" } }],
])("%s share a key", (_why, kind, a, b) => {
  expect(keys(a, kind).filter((key) => keys(b, kind).includes(key))).not.toEqual([]);
});
