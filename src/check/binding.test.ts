import { expect, test } from "vitest";
import { CONTACTS } from "../knowledge/built-in.js";
import { compileKnowledge } from "../knowledge/compile.js";
import { createBinder, mappingFault, standardFieldOf } from "./binding.js";

const domains = { costCentre: {}, state: {}, zip: { base: "postalCode" }, city: {} };
const DEPOT = compileKnowledge({ name: "depot", version: 1, document: { domains } });

function bound(name, settings = {}) {
  const { field, group, domain } = createBinder({ kind: "person", fields: {}, knowledge: CONTACTS, ...settings })(name);
  return [group, field, domain && `<${domain.name}>`].filter(Boolean).join(" ");
}

test.each([
  [" First Name ", "firstName"],
  ["SURNAME", "lastName"],
  ["E-mail", "email"],
  ["Zip/Postal Code", "postalCode"],
  ["address_line_2", "address2"],
  ["customer_name", "name"],
  ["shipping_zip", "shipping postalCode"],
  ["ShipToName", "shipping name"],
  ["billing.address2", "billing address2"],
  ["MailingStreet", "mailing address"],
  ["workPhone", "work phone"],
  ["phone_home", "home phone"],
  ["mobile", "mobile phone"],
  ["Cell Phone Number", "mobile phone"],
  ["email2", "other email"],
  ["company_name", "organization"],
])("%s is %s", (name, binding) => {
  expect(bound(name)).toBe(binding);
});

test.each(
  `birth_place company2 username job_title work_title ip_address shipping_method ship_date order_state spouse_name
  emergency_phone email_opt_in product_name vat billing_last __proto__ constructor`.split(/\s+/),
)("%s is no standard field", (name) => {
  expect([bound(name), standardFieldOf(name)]).toEqual(["", undefined]);
});

test.each([
  ["name", { kind: "organization" }, "organization"],
  ["contact_name", { kind: "organization" }, "name"],
  ["company_city", { kind: "organization" }, "city"],
  ["company_city", { kind: "person" }, "work city"],
  ["name", { kind: "generic" }, ""],
  ["title", { kind: "generic" }, ""],
  ["PLZ 2", { fields: { plz2: "depot.postalCode" } }, "depot postalCode"],
  ["depot.city", { fields: { plz2: "depot.postalCode" } }, "depot city"],
  ["depot.city", {}, ""],
  ["title", { fields: { title: "unchecked" } }, ""],
  ["Cost Centre", { knowledge: DEPOT }, "<costCentre>"],
  ["cc", { knowledge: DEPOT, fields: { cc: "costCentre" } }, "<costCentre>"],
  ["state", { knowledge: DEPOT }, "<state>"],
  ["zip", { knowledge: DEPOT }, "postalCode <zip>"],
  ["ship_town", { knowledge: DEPOT }, "shipping city <city>"],
])("%s with %j is %j", (name, settings, binding) => {
  expect(bound(name, settings)).toBe(binding);
});

test("a mapping's target is a standard field, perhaps in a group, or a domain", () => {
  for (const target of ["email", "depot.postalCode", "costCentre", "unchecked"]) {
    expect(mappingFault(target, DEPOT)).toBeUndefined();
  }
  expect(mappingFault("shipping.zip", CONTACTS)).toContain('Did you mean "shipping.postalCode"?');
  expect(mappingFault("colour", DEPOT)).toContain('knowledge base "depot"');
  expect(mappingFault("__proto__.city", DEPOT)).toBeDefined();
});
