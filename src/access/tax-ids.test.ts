import { expect, test } from "vitest";
import { createCleaner } from "../check/cleaner.js";
import { PUBLISHED_CONTACTS } from "../knowledge/built-in.js";
import { compileKnowledge } from "../knowledge/compile.js";
import { withMaskedTaxIds } from "./tax-ids.js";

const document = { domains: { payer: { base: "taxId" } } };
const knowledge = compileKnowledge({ ...PUBLISHED_CONTACTS, document });
const fields = { nr: "taxId", ein: "unchecked", ref: "payer" };
const cleaner = createCleaner({ kind: "person", country: "US", fields, knowledge });

test.each([
  ["a usual name", { SSN: "536-22-8714" }, { SSN: "***-**-8714" }],
  ["a mapped name, and a number", { nr: 536228714 }, { nr: "*****8714" }],
  ["a domain built on tax ids", { ref: "GB123456789" }, { ref: "*******6789" }],
  ["a field whose checks are off", { ein: "12-3456789" }, { ein: "**-***6789" }],
  [
    "a repeat in free text",
    { ssn: "536228714", memo: "is 536.22.8714!" },
    { ssn: "*****8714", memo: "is ***.**.8714!" },
  ],
  ["one typed in a standard field", { address2: "536-22-8714" }, { address2: "***-**-8714" }],
  ["not a part number of the same shape", { part: "536-22-8714" }, { part: "536-22-8714" }],
  [
    "not a phone number or ZIP+4",
    { phone: "740-555-0177", zip: "43023-1234" },
    { phone: "740-555-0177", zip: "43023-1234" },
  ],
  ["not a word that the field repeats", { ssn: "pending", status: "pending" }, { ssn: "***ding", status: "pending" }],
  ["not an empty field", { ssn: null, vip: true }, { ssn: null, vip: true }],
])("masks %s", (_what, record, masked) => {
  expect(withMaskedTaxIds(record, cleaner)).toEqual(masked);
});

test("masks the field that a tax id was moved from", () => {
  const [source, cleaned] = [{ memo: "tax no 12 3456789" }, { memo: "", taxId: "12-3456789" }];
  expect(withMaskedTaxIds(source, cleaner, [cleaned])).toEqual({ memo: "tax no ** ***6789" });
});
