import { expect, test } from "vitest";
import { builtInEngine } from "../../testing/built-in-engine.js";
import { offersOf } from "./offers.js";
import { survive } from "./survive.js";

const DAY_MS = 24 * 3_600_000;
const TOWN = { city: "Dayton", state: "OH", zip: "45402" };

/** Record `r1` is stored on the first day, `r2` on the second. */
function survivorsOf(records, rules?) {
  const sources = records.map(({ system = null, ...record }, i) => ({
    id: `r${i + 1}`,
    system,
    time: i * DAY_MS,
    offers: offersOf(builtInEngine.prepare(record).cleaned.record, builtInEngine.cleaner),
  }));
  return survive(sources, rules);
}

test.each([
  [
    "a full word beats its initial, however often",
    [{ name: "Wendell Thomas Pryce" }, { name: "W T Pryce" }, { first: "W.", last: "Pryce" }],
    { name: "Wendell Thomas Pryce", firstName: "Wendell", middleName: "Thomas" },
  ],
  [
    "a later slip is outvoted",
    [{ name: "Ada Voss" }, { name: "Ada Voss" }, { name: "Ada Vosss" }],
    { lastName: "Voss" },
  ],
  ["accents are kept", [{ name: "Inés Muñoz" }, { name: "Ines Munoz" }], { name: "Inés Muñoz" }],
  [
    "swapped names do not double a name",
    [
      { first: "Thomas", last: "Grant" },
      { first: "Grant", last: "Thomas" },
      { first: "T", last: "Grant" },
    ],
    { name: "Thomas Grant" },
  ],
  [
    "a valid value beats a later invalid one",
    [{ email: "ada@example.org" }, { email: "ada.example" }],
    { email: "ada@example.org" },
  ],
  [
    "a fuller address beats a later, shorter form",
    [
      { address: "41 N Perry St Apt 6", ...TOWN },
      { address: "41 Perry St", ...TOWN },
      { address: "41 Perry St", ...TOWN },
    ],
    { address: "41 N PERRY ST APT 6" },
  ],
  [
    "a town typed in the street line gets its own fields",
    [{ address: "41 Perry St, Dayton, OH 45402" }],
    { address: "41 PERRY ST", city: "DAYTON", region: "OH", postalCode: "45402" },
  ],
  [
    "other columns and groups survive under their own names",
    [
      { tier: "gold", shipping_zip: "45402" },
      { tier: "N/A", visits: 3 },
    ],
    { tier: "gold", visits: 3, "shipping.postalCode": "45402" },
  ],
])("by default %s", (_why, records, golden) => {
  expect(survivorsOf(records).golden).toMatchObject(golden);
});

test("after a move, no part of the old address is left", () => {
  const old = { address: "41 Perry St", address2: "Apt 6", ...TOWN };
  const { golden, lineage } = survivorsOf([old, old, { address: "7 Ridge Rd", city: "Xenia", state: "OH" }]);
  expect(golden).toMatchObject({ address: "7 RIDGE RD", city: "XENIA" });
  expect(Object.keys(golden)).not.toContain("address2");
  expect(golden.postalCode).not.toBe("45402");
  expect(new Set(Object.values(lineage))).toEqual(new Set(["r3"]));
});

const TIERS = [
  { tier: "gold", system: "crm" },
  { tier: "platinum" },
  { tier: "gold" },
  { tier: "iron", email: "ada@example.org" },
  { tier: "tin", system: "pos" },
];

test.each([
  [{ strategy: "mostFrequent" }, "r3"],
  [{ strategy: "mostRecent" }, "r5"],
  [{ strategy: "longest" }, "r2"],
  [{ strategy: "mostComplete" }, "r4"],
  [{ strategy: "sourcePriority", sources: ["erp", "crm", "pos"] }, "r1"],
])("%j takes the field from %s", (rule, recordId) => {
  expect(survivorsOf(TIERS, { fields: { tier: rule } }).lineage.tier).toBe(recordId);
  expect(survivorsOf(TIERS, { default: rule }).lineage.tier).toBe(recordId);
});

test.each([
  [{ strategy: "mostRecent" }, { tier: "tin" }],
  [{ strategy: "mostComplete" }, { tier: "iron", email: "ada@example.org" }],
  [{ strategy: "sourcePriority", sources: ["crm"] }, { tier: "gold" }],
])("the whole record by %j", (wholeRecord, golden) => {
  expect(survivorsOf(TIERS, { wholeRecord }).golden).toEqual(golden);
});

test("columns named like an object's members are data", () => {
  const { golden } = survivorsOf([JSON.parse('{"constructor":"a","toString":"b"}')], { fields: {} });
  expect(Object.entries(golden)).toEqual([
    ["constructor", "a"],
    ["toString", "b"],
  ]);
});
