import { expect, test } from "vitest";
import { CONTACTS } from "../knowledge/built-in.js";
import { ReferenceIndex } from "../reference/reference-index.js";
import { SetBuilder } from "../reference/set-builder.js";
import { settle } from "./answers.js";
import { createCleaner } from "./cleaner.js";

const town = new SetBuilder();
for (const [street, unit] of [
  ["E ALDER ST"],
  ["W ALDER ST", "APT 1"],
  ["W ALDER ST", "APT 2"],
  ["W ALDER ST", "APT 3"],
  ["W ALDER ST", "APT 4"],
]) {
  town.addPoint({ number: "18", street, unit, city: "TACOMA", region: "WA", postalCode: "98402" });
}
const reference = new ReferenceIndex([town.build("tacoma")]);
const { clean } = createCleaner({ kind: "person", country: "US", fields: {}, knowledge: CONTACTS });
const check = (record, answers) => clean(record, { reference, answers }).cleaned;

const RECORD = { Street: "18 alder street", Zip: "98402" };

test("a prompt names the caller's field, and always offers keep", () => {
  const { verdict, prompts } = check(RECORD);
  expect([verdict, prompts]).toMatchObject(["confirm", [{ id: "address.street", field: "Street" }]]);
  const values = prompts[0].options.map((option) => option.values);
  expect(values).toEqual([{ Street: "18 E ALDER ST" }, { Street: "18 W ALDER ST" }, {}]);
});

test("an answer is applied, and the source stays as typed", () => {
  const { verdict, fields, parsed } = check(RECORD, { "address.street": "18-e-alder-st" });
  expect([verdict, parsed.address.verification]).toEqual(["accept", "confirmed"]);
  expect(fields.Street).toMatchObject({ source: "18 alder street", output: "18 E ALDER ST", status: "corrected" });
  expect(fields.Street.reasons[0].code).toBe("value.answered");
});

test("an answer may lead to another question, and both answers settle it", () => {
  const first = { "address.street": "18-w-alder-st" };
  const [unit] = check(RECORD, first).prompts;
  const { verdict, record } = check(RECORD, { [unit.id]: unit.options[1].id, ...first });
  expect([unit.id, verdict, record.Street]).toEqual(["address.unit", "accept", "18 W ALDER ST APT 2"]);
});

test("keep closes a prompt and changes nothing", () => {
  expect(check(RECORD, { "address.street": "keep" })).toMatchObject({
    verdict: "accept",
    record: { Street: "18 ALDER ST" },
  });
});

test("an answer that no longer fits is not applied", () => {
  expect(check(RECORD, { "address.street": "20-e-alder-st", other: "keep" })).toEqual(check(RECORD));
});

test("each group and each further field has prompts of its own", () => {
  const emails = { email: "wren@gmial.com", mail: "kit@gmial.com", work_email: "ola@gmial.com" };
  const record = { ...RECORD, ship_street: "18 Alder St", ship_zip: "98402", ...emails };
  const answered = check(record, { "shipping.address.street": "18-e-alder-st", "work.email.address": "ola@gmail.com" });
  expect(answered.record).toMatchObject({
    Street: "18 ALDER ST",
    ship_street: "18 E ALDER ST",
    work_email: "ola@gmail.com",
  });
  expect(answered.prompts.map(({ id, field }) => [id, field])).toEqual([
    ["address.street", "Street"],
    ["email.address", "email"],
    ["mail.email.address", "mail"],
  ]);
});

test("keep does not make an impossible value acceptable", () => {
  expect(check({ email: "wren@example.ogr" }, { "email.address": "keep" })).toMatchObject({
    verdict: "reject",
    prompts: [],
  });
});

test("a follow-up on the same subject gets its own id, and an endless chain ends", () => {
  const growing = ({ city }) => {
    const options = [{ id: `${city}+`, label: "", values: { city: `${city}+` } }];
    return { fields: {}, questions: [{ id: "town", field: "city", options }] };
  };
  const openAfter = (answers) => settle(growing, { city: "" }, { options: { answers } }, "").open.map(({ id }) => id);
  expect(openAfter({ town: "+" })).toEqual(["town.2"]);
  const many = Array.from({ length: 50 }, (_, turn) => [`town.${turn + 2}`, "+".repeat(turn + 2)]);
  expect(openAfter({ town: "+", ...Object.fromEntries(many) })).toEqual(["town.9"]);
});
