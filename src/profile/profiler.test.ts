import { expect, test } from "vitest";
import { createCleaner } from "../check/cleaner.js";
import { CONTACTS } from "../knowledge/built-in.js";
import { ProfileReport } from "./profile-report.js";
import { createProfiler } from "./profiler.js";

const cleaner = createCleaner({ kind: "person", country: "US", fields: {}, knowledge: CONTACTS });

function profiled(records) {
  const profiler = createProfiler(cleaner);
  for (const record of records) profiler.add(record);
  return profiler;
}
const column = (values) => profiled(values.map((c1) => ({ c1 }))).report().fields[0];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("describes a field as typed, and what cleaning makes of it", () => {
  const emails = ["ann@example.org", "ann@example.org", "BO@EXAMPLE.ORG", "nonsense", ""];
  const report = ProfileReport.parse(profiled(emails.map((email) => ({ email }))).report());
  expect(report.verdicts).toEqual({ accept: 4, confirm: 0, reject: 1 });
  expect(report.fields[0]).toMatchObject({
    boundTo: "email",
    completeness: 0.8,
    distinct: 3,
    uniqueness: 0.75,
    statuses: { correct: 2, corrected: 1, invalid: 1 },
  });
  expect(report.fields[0].masks[0]).toEqual({ value: "aaa@aaaaaaa.aaa", count: 2 });
  expect(report.fields[0].patterns[0]).toEqual({ value: "word @ word . word", count: 3 });
});

test.each([
  ["email", ["ann@example.org", "bo@example.org", "n/a"]],
  ["phone", ["(312) 555-0117", "312.555.0180"]],
  ["postalCode", ["60614", "02116", "94110-1234"]],
  ["integer", ["10000", "20000", "30000", "40001", "50000"]],
  ["integer", ["1", "25", "300"]],
  ["decimal", ["1.50", "25"]],
  ["date", ["2020-01-31", "3 May 2019"]],
  ["boolean", ["Y", "N"]],
  ["region", ["CA", "TX", "Ohio"]],
  ["country", ["Peru", "DE", "Japan"]],
  ["address", ["14 Larch Ave", "PO Box 7", "902 W Canal Street"]],
  ["name", ["Maria Okafor", "Lindqvist, Peter"]],
  ["firstName", ["Maria", "Peter"]],
  ["organization", ["Harbor Tools Inc", "Delta Paper LLC"]],
  ["text", ["left at door", "fragile"]],
  ["text", ["Acme 4-Port Switch SW400", "Steel Shelf 90cm"]],
  ["empty", ["", "n/a"]],
])("guesses %s from %j", (type, values) => {
  expect(column(values).type).toBe(type);
});

test("proposes a mapping for unchecked fields, but no second name", () => {
  const record = { name: "Maria Okafor", rep: "Peter Lind", c3: "ann@example.org", c4: "7" };
  expect(profiled([record]).report().proposedFields).toEqual({ c3: "email" });
});

test("suspects placeholders, sentinel dates and spikes, but not a field's usual value", () => {
  const serials = [...times(100, (index) => `S${index}`), ...times(30, () => "S0000"), "N/A", "1/1/1900", "1/1/1900"];
  expect(column(serials).suspectedDefaults.map(({ value }) => value)).toEqual(["S0000", "1/1/1900", "N/A"]);
  const branches = [...times(100, (index) => `B${index % 20}`), ...times(900, () => "Head office")];
  expect(column(branches).suspectedDefaults).toEqual([]);
});

test("stays small on many distinct values, and still finds the common one", () => {
  const profiler = profiled(times(60_000, (index) => ({ c1: index % 100 === 99 ? "common" : `id-${index}` })));
  const [field] = profiler.report().fields;
  expect(profiler.tally.fields.get("c1").values.byValue.size).toBeLessThanOrEqual(2000);
  expect(field.topValues[0]).toEqual({ value: "common", count: 600 });
  expect(field.exact).toBe(false);
  expect(Math.abs(field.distinct / 59_401 - 1)).toBeLessThan(0.03);
});

test("slices merge into the report of the whole, whatever the fields are called", () => {
  const records = times(50, (index) => JSON.parse(`{"__proto__":"${index % 7}","zip":"0211${index % 9}"}`));
  const merged = profiled(records.slice(0, 20));
  merged.merge(structuredClone(profiled(records.slice(20)).tally));
  expect(merged.report()).toEqual(profiled(records).report());
  expect(merged.report().fields[0]).toMatchObject({ name: "__proto__", distinct: 7 });
});
