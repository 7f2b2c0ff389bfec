import { expect, test } from "vitest";
import { recordNameOf } from "./field-names.js";

test.each([
  ["f1", "section-a shipping postal-code", "text", "shipping.postalCode"],
  ["f2", "work tel", "tel", "work.phone"],
  ["billing_first_name", "", "text", "billing.firstName"],
  ["shipping_zip", "postal-code", "text", "shipping.postalCode"],
  ["order[ship_address][address2]", "off", "text", "shipping.address2"],
  ["ctl00$Main$txtZip", "", "text", "postalCode"],
  ["billingAddressLine1", "", "text", "billing.address"],
  ["membership[email]", "", "text", "email"],
  ["login", "", "email", "email"],
  ["daytime-phone", "", "tel", "phone"],
  ["name", "cc-name", "text", undefined],
  ["card[name]", "", "text", undefined],
  ["cvv", "", "tel", undefined],
  ["phone", "tel-area-code", "tel", undefined],
  ["email", "email", "password", undefined],
  ["username", "", "text", undefined],
  ["title", "", "text", undefined],
  ["items[2]", "", "text", undefined],
])("name=%s autocomplete=%s type=%s is %s", (name, autocomplete, type, expected) => {
  expect(recordNameOf({ name, autocomplete, type })).toBe(expected);
});
