export type Hints = { name: string; autocomplete: string; type: string };

/** Each standard field, with its `autocomplete` tokens (HTML, "Autofill") and its usual `name` attributes. */
const FIELDS: [field: string, tokens: string, names?: RegExp][] = [
  ["name", "name", /^(full)?name$/],
  ["title", "honorific-prefix"],
  ["firstName", "given-name", /^(first|given|fore|f)name$/],
  ["middleName", "additional-name", /^middlename$/],
  ["lastName", "family-name", /^(last|family|sur|l)name$/],
  ["suffix", "honorific-suffix"],
  ["organization", "organization", /^(company|organi[sz]ation)(name)?$/],
  ["address", "street-address address-line1", /^(street|(street)?addr(ess)?)(line)?1?$|^line1$/],
  ["address2", "address-line2", /^(street|(street)?addr(ess)?)?(line)?2$|^(apartment|apt|suite)$/],
  ["address3", "address-line3", /^(street|(street)?addr(ess)?)?(line)?3$/],
  ["city", "address-level2", /^(city|town|suburb|locality)$/],
  ["region", "address-level1", /^(state|province|region)$/],
  ["postalCode", "postal-code", /^(zip|postal|postcode)(code)?$/],
  ["country", "country country-name", /^country(code)?$/],
  ["email", "email", /^(confirm|repeat)?email(address|confirm|confirmation)?$/],
  ["phone", "tel tel-national", /^((tele)?phone|tel|mobile|cell)(phone)?(number)?$/],
  ["birthDate", "bday", /^(dob|dateofbirth|birth(date|day))$/],
];

const FIELDS_BY_TYPE = new Map([
  ["email", "email"],
  ["tel", "phone"],
]);
const CONTACT_GROUPS = ["home", "work", "mobile", "fax"];
/** Secrets, and the tokens for parts of a value, which would be wrongly judged as the whole. */
const NEVER_BY_TOKEN = /^(cc-|tel-|bday-|username|one-time-code|organization-title|nickname)|password/;
const NEVER_BY_NAME = /card|\bcc|pass/;
const PREFIX = /^(billing|billto|bill|shipping|shipto|ship|delivery|customer|contact|your|txt)/;

function groupIn(text: string): string | undefined {
  if (/\b(ship|deliver)|shipping/.test(text)) return "shipping";
  return /\bbill|billing/.test(text) ? "billing" : undefined;
}

function fieldByName(name: string): string | undefined {
  // Frameworks nest names: order[shipping][zip], billing.zip, ctl00$txtZip.
  const last = name.split(/[[\].$:]/).findLast(Boolean) ?? "";
  const plain = last.replace(/[^a-z\d]/g, "").replace(PREFIX, "");
  return /[a-z]/.test(plain) ? FIELDS.find(([, , names]) => names?.test(plain))?.[0] : undefined;
}

/** A control's name in the record that is checked, such as `email` or `shipping.postalCode`. Others are never sent. */
export function recordNameOf(hints: Hints): string | undefined {
  if (hints.type === "password") return undefined;
  const name = hints.name.toLowerCase().replaceAll("_", " ");
  const tokens = hints.autocomplete.toLowerCase().split(/\s+/);
  const declared = FIELDS.find(([, own]) => own.split(" ").some((token) => tokens.includes(token)))?.[0];
  if (!declared && (tokens.some((token) => NEVER_BY_TOKEN.test(token)) || NEVER_BY_NAME.test(name))) return undefined;
  // Shops use type="tel" for card numbers and codes too, to get a keypad.
  const byType = hints.type === "tel" && !/phone|tel/.test(name) ? undefined : FIELDS_BY_TYPE.get(hints.type);
  const field = declared ?? fieldByName(name) ?? byType;
  const group = groupIn(tokens.join(" ")) ?? CONTACT_GROUPS.find((word) => tokens.includes(word)) ?? groupIn(name);
  return field && group ? `${group}.${field}` : field;
}
