import fc from "fast-check";
import { expect, test } from "vitest";
import { STANDARD_FIELDS } from "../fields/standard-fields.js";
import { CONTACTS } from "../knowledge/built-in.js";
import { Cleaned } from "./cleaned.js";
import { createCleaner } from "./cleaner.js";

const { clean } = createCleaner({ kind: "person", country: "US", fields: {}, knowledge: CONTACTS });
const OPTIONS = { today: new Date("2026-06-15") };

const PIECES =
  `253 555 0117 1974 09 23 + +44 x - / . , ; : @ < > ' " ( ) wren WREN example.org gmial.com mailto: sep N/A DE
  536904412 é ß İ \u200b \ud800 \u0000 ２`.split(/[ \n]+/);
const texts = fc.array(fc.constantFrom(...PIECES, " "), { maxLength: 8 }).map((pieces) => pieces.join(""));
const likely = fc.constantFrom("253-555-0117", "wren@example.org", "9/23/74", "536904412", "", "none");
const values = fc.oneof(
  texts,
  likely,
  fc.string(),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.boolean(),
  fc.constant(null),
);
const recordsOf = (names) => fc.dictionary(fc.constantFrom(...names), values, { noNullPrototype: true });

test("any record gets a well-formed result that keeps every field and its source", () => {
  const names = [...STANDARD_FIELDS, "zip", "tel", "ship_address", "ship_phone", "constructor", "note"];
  const property = fc.property(recordsOf(names), (record) => {
    const { cleaned } = clean(record, OPTIONS);
    Cleaned.parse(cleaned);
    expect(Object.keys(cleaned.record)).toEqual(Object.keys(record));
    for (const [name, value] of Object.entries(record)) {
      expect(cleaned.unchecked.includes(name) ? cleaned.record[name] : cleaned.fields[name].source).toBe(value);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test("cleaning phones, emails, dates and ids twice changes nothing", () => {
  const property = fc.property(recordsOf(["phone", "tel", "email", "work_email", "dob", "ssn"]), (record) => {
    const once = clean(record, OPTIONS).cleaned;
    const twice = clean(once.record, OPTIONS).cleaned;
    expect([twice.record, twice.verdict]).toEqual([once.record, once.verdict]);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test.each(["1", " ", "a@", "1 ", ".", "<", "(", "é"])("64 KB of %j is refused and kept", (unit) => {
  const text = `7${unit.repeat(65_536 / unit.length)}!`;
  for (const field of ["phone", "email", "birthDate", "taxId"]) {
    expect(clean({ [field]: text }).cleaned).toMatchObject({ verdict: "reject", record: { [field]: text } });
  }
});
