import { expect, test } from "vitest";
import { compileKnowledge } from "../knowledge/compile.js";
import { createCleaner } from "./cleaner.js";

function clean(document, record, fields = {}) {
  const knowledge = compileKnowledge({ name: "yard", version: 4, document });
  return createCleaner({ kind: "person", country: "US", fields, knowledge }).clean(record);
}

const REQUIRED = { rules: [{ name: "needed", required: true }] };

test("a domain cleans the field of its name, which is then evidence under that name", () => {
  const domains = { berth: { values: [{ value: "North Quay", synonyms: ["NQ"] }] } };
  const { cleaned, identity } = clean({ domains }, { mooring: "nq" }, { mooring: "berth" });
  expect(cleaned).toMatchObject({ record: { mooring: "North Quay" }, unchecked: [], knowledgeBase: { version: 4 } });
  expect(identity.others).toEqual(new Map([["berth", "North Quay"]]));
});

test("a domain that refines a standard field changes its parts, but not its tokens", () => {
  const domains = { firstName: { values: [{ value: "Margaret", synonyms: ["Peg"] }] } };
  const { cleaned, identity } = clean({ domains }, { first_name: "PEG", last_name: "ITO" });
  expect(cleaned.fields.first_name).toMatchObject({ source: "PEG", output: "Margaret", status: "corrected" });
  expect([identity.name.given, cleaned.parsed.name.tokens[0].text]).toEqual(["Margaret", "PEG"]);
});

test("a null equivalent overrules a placeholder", () => {
  const { cleaned } = clean({ domains: { phone: { nulls: ["none"] } } }, { phone: "none" });
  expect([cleaned.verdict, cleaned.record.phone]).toEqual(["accept", ""]);
});

test("a domain cannot make a bad email good by changing its case", () => {
  expect(clean({ domains: { email: { casing: "lower" } } }, { email: "WREN" }).cleaned.verdict).toBe("reject");
});

test("a domain's casing leaves a question open", () => {
  const { cleaned } = clean({ domains: { email: { casing: "lower" } } }, { email: "Wren@gmial.com" });
  expect([cleaned.verdict, cleaned.fields.email.status]).toEqual(["confirm", "suggested"]);
});

test("a domain's date format is not read back in the wrong order", () => {
  const domains = { birthDate: { type: "date", dateFormat: "dd/mm/yyyy" } };
  const { cleaned, identity } = clean({ domains }, { dob: "March 4, 1980" });
  expect([cleaned.record.dob, identity.birthDate]).toEqual(["04/03/1980", "1980-03-04"]);
});

test("a domain may borrow a rule set without becoming the person's phone", () => {
  const { cleaned, identity } = clean({ domains: { skipper: { base: "phone" } } }, { skipper: "253 555 0117" });
  expect([cleaned.record.skipper, cleaned.parsed, identity.phones]).toEqual(["+12535550117", {}, []]);
});

test("a borrowed rule set's refusal stands", () => {
  const domains = { backup: { base: "email", casing: "lower" } };
  expect(clean({ domains }, { backup: "WREN" }).cleaned.verdict).toBe("reject");
});

test("a required domain is missed when absent or empty, but not in an empty group", () => {
  const document = { domains: { email: REQUIRED } };
  const { cleaned } = clean(document, { name: "Wren Ito" });
  expect([cleaned.fields.email.status, cleaned.record]).toEqual(["invalid", { name: "Wren Ito" }]);
  expect(clean(document, { email: "" }).cleaned.verdict).toBe("reject");
  expect(clean(document, { email: "wren@example.org", work_email: "" }).cleaned.verdict).toBe("accept");
});

test("a composite's parts become fields, and standard ones count as such", () => {
  const document = {
    domains: { firstName: {}, lastName: {} },
    composites: { owner: { domains: ["lastName", "firstName"], method: "delimiter", delimiter: "|" } },
  };
  const { cleaned, identity } = clean(document, { owner: "Ito|Wren" });
  expect(cleaned.record).toEqual({ owner: "Ito|Wren", lastName: "Ito", firstName: "Wren" });
  expect(identity.name).toMatchObject({ given: "Wren", family: "Ito" });
});

test("a cross-domain rule judges one field by another", () => {
  const rules = [
    { name: "members give a phone", if: { tier: { equals: "gold" } }, require: { phone: { required: true } } },
  ];
  const document = { domains: { tier: {}, phone: {} }, rules };
  expect(clean(document, { tier: "gold", tel: "" }).cleaned.fields.tel.status).toBe("invalid");
  expect(clean(document, { tier: "gold", mobile: "253-555-0117" }).cleaned.verdict).toBe("accept");
});

test("a part's base rule set cleans what is split from a composite", () => {
  const document = {
    domains: { keeper: { base: "name" }, inbox: { base: "email" } },
    composites: { contact: { domains: ["keeper", "inbox"], delimiter: "|" } },
  };
  expect(clean(document, { contact: "WREN ITO | wren@EXAMPLE.ORG" }).cleaned.record).toEqual({
    contact: "Wren Ito | wren@example.org",
    keeper: "Wren Ito",
    inbox: "wren@example.org",
  });
  expect(clean(document, { contact: "Wren Ito | wren" }).cleaned.fields.contact.status).toBe("invalid");
});

test("a composite that breaks its own rule stays invalid when a part is corrected", () => {
  const domains = {
    berth: { values: [{ value: "North", synonyms: ["N"] }] },
    mooring: { rules: [{ name: "no guesses", not: { contains: "?" } }] },
  };
  const composites = { mooring: { domains: ["berth", "post"] } };
  expect(clean({ domains, composites }, { mooring: "N 4?" }).cleaned.verdict).toBe("reject");
});
