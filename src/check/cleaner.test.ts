import { describe, expect, test } from "vitest";
import { CONTACTS } from "../knowledge/built-in.js";
import { Cleaned } from "./cleaned.js";
import { createCleaner } from "./cleaner.js";

const cleanerFor = (settings) =>
  createCleaner({ kind: "person", country: "US", fields: {}, knowledge: CONTACTS, ...settings });
const { clean, standardValuesOf } = cleanerFor();
const codes = (field) => field.reasons.map(({ code }) => code);

const HOME = { street: "18 alder street", town: "tacoma", state: "Washington", zip: 98402 };

test("cleans a record in the caller's own fields", () => {
  const typed = { "Full Name": "WREN ITO", ...HOME, tel: "253.555.0117", dob: "9/23/74", points: 12, vip: true };
  const { cleaned, identity } = clean(typed);
  expect(Cleaned.parse(cleaned)).toMatchObject({ verdict: "accept", unchecked: ["points", "vip"] });
  expect(cleaned.record).toEqual({
    "Full Name": "Wren Ito",
    street: "18 ALDER ST",
    town: "TACOMA",
    state: "WA",
    zip: "98402",
    tel: "+12535550117",
    dob: "1974-09-23",
    points: 12,
    vip: true,
  });
  expect(cleaned.fields.zip).toMatchObject({ source: 98402, status: "correct" });
  expect(identity).toMatchObject({
    name: { given: "Wren", family: "Ito" },
    address: { houseNumber: "18", postalCode: "98402" },
    phones: ["+12535550117"],
    birthDate: "1974-09-23",
    others: new Map([
      ["points", "12"],
      ["vip", "true"],
    ]),
  });
});

test("empty fields are no fault and no data", () => {
  const { cleaned, identity } = clean({ name: "", phone: null, email: "  ", address: "", note: null });
  expect(cleaned).toMatchObject({ verdict: "accept", record: { name: "", phone: null, email: "", note: null } });
  expect([cleaned.parsed, identity.emails, identity.others.size]).toEqual([{}, [], 0]);
});

test("names that objects have are fields like any other", () => {
  const json = '{"__proto__":"WREN@EXAMPLE.ORG","constructor":1}';
  expect(JSON.stringify(clean(JSON.parse(json)).cleaned.record)).toBe(json);
  const { cleaned } = cleanerFor({ fields: JSON.parse('{"__proto__":"email"}') }).clean(JSON.parse(json));
  expect(JSON.stringify(cleaned.record)).toBe(json.toLowerCase());
  expect(Object.keys(cleaned.fields)).toEqual(["__proto__"]);
});

test("invalid values reject the record and still reach the identity", () => {
  const { cleaned, identity } = clean({ phone: "555-0117", dob: "19740231", national_id: "5120-774" });
  expect([cleaned.verdict, cleaned.parsed, cleaned.quality]).toEqual(["reject", {}, 0]);
  expect(identity).toMatchObject({ phones: ["5550117"], birthDate: "1974-02-31", taxId: "5120774" });
});

test("the record's country decides how phones and dates are read, unless the order is given", () => {
  const record = { country: "GB", phone: "020 7946 0311", dob: "3/4/1980" };
  expect(clean(record).cleaned.record).toMatchObject({ phone: "+442079460311", dob: "1980-04-03" });
  expect(clean(record, { dateOrder: "mdy" }).cleaned.record.dob).toBe("1980-03-04");
});

test("gives phonetic keys on request", () => {
  expect(clean({ name: "Wren Ashby" }).cleaned.parsed.name.phonetic).toBeUndefined();
  expect(clean({ name: "Wren Ashby" }, { phonetic: true }).cleaned.parsed.name.phonetic.family.soundex).toBe("A210");
});

test.each([
  [{ name: "Wren Ito", email: "wren@example.org" }, 100],
  [{ name: "Wren Ito", email: "wren@gmial.com" }, 75],
  [{ name: "Wren Ito", email: "" }, 63],
  [{ name: "Wren Ito", email: "wren" }, 50],
  [{ name: "Wren Ito", suffix: "", work_email: "" }, 100],
  [{ colour: "red", size: "" }, 50],
  [{}, 0],
])("the quality of %j is %i", (record, quality) => {
  expect(clean(record).cleaned.quality).toBe(quality);
});

describe("groups", () => {
  const BILLING = { billing_name: "Wren Ito", billing_address: "18 Alder St", billing_zip: "98402" };
  const SHIPPING = { ship_name: "Kit Moss", ship_address: "7 Fir Rd", ship_zip: "97205", ship_phone: "503-555-0171" };

  test("billing is the person's own where the unprefixed fields are empty", () => {
    const record = { ...SHIPPING, name: "", country: "US", ...BILLING, mobile: "253-555-0117" };
    const { cleaned, identity } = clean(record);
    expect(Object.keys(cleaned.groups).sort()).toEqual(["billing", "mobile", "shipping"]);
    expect(identity).toMatchObject({ name: { given: "Wren" }, address: { streetName: "ALDER" } });
    expect(identity.phones.sort()).toEqual(["+12535550117", "+15035550171"]);
    expect(standardValuesOf(cleaned.record)).toEqual({
      name: "Wren Ito",
      address: "18 ALDER ST",
      postalCode: "98402",
      country: "US",
      phone: "+12535550117",
    });
  });

  test("the unprefixed fields come before billing", () => {
    expect(clean({ ...BILLING, name: "Ola Berg" }).identity.name.given).toBe("Ola");
  });

  test("a shipping recipient is no evidence", () => {
    const { cleaned, identity } = clean({ ...SHIPPING, ship_company: "Moss Joinery" });
    expect(cleaned.groups.shipping.name.given).toBe("Kit");
    expect([identity.name, identity.address, identity.organization]).toEqual([undefined, undefined, undefined]);
    expect([cleaned.parsed, identity.others.size]).toEqual([{}, 0]);
  });
});

describe("two fields with one meaning", () => {
  test("each phone, id and firm is cleaned and kept", () => {
    const record = { telephone: "2535550118", phone: "2535550117", employer: "Fir Mills", company: "Ito Boats" };
    const { cleaned, identity } = clean(record);
    expect(cleaned.record).toMatchObject({ telephone: "+12535550118", phone: "+12535550117" });
    expect(identity).toMatchObject({ phones: ["+12535550117", "+12535550118"], organization: "Ito Boats" });
    expect(identity.others.get("employer")).toBe("Fir Mills");
  });

  test("the first filled part of an address is used, and the other passes through", () => {
    const { cleaned } = clean({ city: "", town: "tacoma", suburb: "old town" });
    expect([cleaned.record, cleaned.unchecked]).toEqual([{ city: "", town: "TACOMA", suburb: "old town" }, ["suburb"]]);
  });
});

describe("other kinds of collection", () => {
  test("an organization's name is no person's", () => {
    const { identity } = cleanerFor({ kind: "organization" }).clean({ name: "Wren Ito" });
    expect([identity.organization, identity.name]).toEqual(["Wren Ito", undefined]);
  });

  test("a product's name is plain text", () => {
    const { cleaned, identity } = cleanerFor({ kind: "generic" }).clean({ Name: "DR 200 OAK STOOL" });
    expect([cleaned.record.Name, identity.others.get("name")]).toEqual(["DR 200 OAK STOOL", "DR 200 OAK STOOL"]);
  });

  test("a firm typed as a person's name is the organization", () => {
    expect(clean({ name: "Ito Boats LLC" }).identity.organization).toBe("Ito Boats LLC");
  });
});

describe("placeholders", () => {
  test("are flagged, kept as typed, and no evidence", () => {
    const record = { first: "Test", last: "Test", address: "asdf", phone: "999-999-9999", dob: "01/01/1900" };
    const { cleaned, identity } = clean(record);
    expect([cleaned.verdict, cleaned.record, cleaned.parsed]).toEqual(["reject", record, {}]);
    expect(Object.values(cleaned.fields).flatMap(codes)).toEqual(Array(5).fill("value.placeholder"));
    expect(identity).toEqual({ phones: [], emails: [], others: new Map() });
    expect(standardValuesOf(record)).toEqual({});
  });

  test("do not reject a record from a field that may be empty", () => {
    const { cleaned, identity } = clean({ firstName: "Greta", middleName: "N/A", lastName: "Test" });
    expect([cleaned.verdict, cleaned.fields.middleName.status]).toEqual(["accept", "suggested"]);
    expect([identity.name.middle, identity.name.family]).toEqual([undefined, "Test"]);
  });

  test.each([
    { first: "Sukarni", last: "." },
    { first: "FNU", last: "Sukarni" },
  ])("do not reject %j, who has one name", (record) => {
    const { cleaned, identity } = clean(record);
    expect([cleaned.verdict, cleaned.record, identity.name.tokens.length]).toEqual(["accept", record, 1]);
  });

  test("in unknown fields pass through, and are no evidence either", () => {
    const { cleaned, identity } = clean({ passport: "N/A", grade: "XXXX" });
    expect([cleaned.verdict, cleaned.record.passport, identity.others.has("passport")]).toEqual([
      "accept",
      "N/A",
      false,
    ]);
  });
});

describe("a value in the wrong field", () => {
  test.each([
    [
      { email: "253-555-0117", phone: "wren@example.org" },
      { email: "wren@example.org", phone: "+12535550117" },
    ],
    [
      { email: 2535550117, phone: null },
      { email: "", phone: "+12535550117" },
    ],
    [
      { address2: "wren@example.org", email: "" },
      { address2: "", email: "wren@example.org" },
    ],
    [
      { dob: "wren@example.org", email: "253-555-0117", phone: "" },
      { dob: "", email: "wren@example.org", phone: "+12535550117" },
    ],
  ])("%j is moved", (typed, record) => {
    const { cleaned } = clean(typed);
    expect([cleaned.verdict, cleaned.record]).toEqual(["accept", record]);
    for (const [name, field] of Object.entries(cleaned.fields)) {
      expect([field.source, field.status, codes(field)[0]]).toEqual([typed[name], "corrected", "value.moved"]);
    }
  });

  test.each([
    [{ email: "253-555-0117", phone: "+12535550118" }, "email"],
    [{ name: "wren@example.org" }, "name"],
    [{ city: "253-555-0117", zip: "98402" }, "city"],
  ])("%j has nowhere to go, and is flagged", (typed, name) => {
    const { cleaned, identity } = clean(typed);
    expect([cleaned.record, codes(cleaned.fields[name]), identity.name]).toEqual([
      typed,
      ["value.misplaced"],
      undefined,
    ]);
  });
});
