import type { Cleaned, FieldValue, FlatRecord } from "../../check/cleaned.js";
import type { Cleaner } from "../../check/cleaner.js";
import { kindOf } from "../../check/plan.js";
import type { ParsedAddress } from "../../fields/address/parsed-address.js";
import { isLocality } from "../../fields/address/read/span.js";
import { standardizeAddress } from "../../fields/address/standardize-address.js";
import { renderField } from "../../fields/address/write/layout.js";
import { countryName } from "../../fields/country/country.js";
import { meansNothing } from "../../fields/placeholder.js";
import { ADDRESS_FIELDS, type FieldValues, type StandardField } from "../../fields/standard-fields.js";

/** A record's values for one slot of the golden record. A slot is a field, or fields that survive together. */
export type Offer = { values: FlatRecord; isValid: boolean };

const NAME_PARTS = [
  ["title", "title"],
  ["firstName", "given"],
  ["middleName", "middle"],
  ["lastName", "family"],
  ["suffix", "suffix"],
] as const;
export const NAME_SLOTS: readonly string[] = NAME_PARTS.map(([field]) => field);

/** The record's own address, with a town typed in the street line moved to its own fields. */
function addressOf(own: FieldValues, parsed: ParsedAddress | undefined): FieldValues {
  const typed: FieldValues = {};
  for (const field of ADDRESS_FIELDS) if (own[field]) typed[field] = own[field];
  if (!parsed?.city || !parsed.country || own.city) return typed;
  const { layout } = standardizeAddress(typed, parsed.country);
  const lines = layout.filter(({ slot }) => !isLocality(slot));
  const { city, region, postalCode, country } = parsed;
  const hasCountry = layout.some(({ slot }) => slot === "country");
  const moved: FieldValues = { city, region, postalCode, country: hasCountry ? countryName(country) : undefined };
  return Object.fromEntries(ADDRESS_FIELDS.map((field) => [field, moved[field] ?? renderField(lines, field)]));
}

/** A caller's field as the golden record names it; nothing for the unprefixed standard fields. */
export function goldenNameOf(name: string, cleaner: Cleaner): string | undefined {
  const { field, group } = cleaner.bindingOf(name);
  return field ? group && `${group}.${field}` : name;
}

/** What a cleaned record offers its entity, by slot: standard fields under their standard names, then the rest. */
export function offersOf(record: FlatRecord, cleaner: Cleaner): Map<string, Offer> {
  const { fields, parsed } = cleaner.clean(record).cleaned;
  const offers = new Map<string, Offer>();
  const offer = (slot: string, name: string, value: FieldValue | undefined, isValid: boolean) => {
    if (value === undefined || value === null || value === "") return;
    const earlier = offers.get(slot) ?? { values: {}, isValid: true };
    if (Object.hasOwn(earlier.values, name)) return;
    offers.set(slot, { values: { ...earlier.values, [name]: value }, isValid: earlier.isValid && isValid });
  };

  const own = cleaner.standardValuesOf(record);
  const invalid = invalidValuesIn(fields);
  const isValid = (field: StandardField) => !invalid.has(own[field]);
  const isPerson = parsed.name?.kind === "person";
  if (isPerson) for (const [field, part] of NAME_PARTS) offer(field, field, parsed.name?.[part], true);
  for (const [name, value] of Object.entries(own)) {
    const field = name as StandardField;
    const kind = kindOf(field);
    if (kind !== "address" && !(kind === "name" && isPerson)) offer(kind, field, value, isValid(field));
  }
  for (const [field, value] of Object.entries(addressOf(own, parsed.address))) {
    offer("address", field, value, isValid(field as StandardField));
  }

  for (const [name, value] of Object.entries(record)) {
    const { field, group } = cleaner.bindingOf(name);
    const goldenName = goldenNameOf(name, cleaner);
    if (goldenName === undefined || (typeof value === "string" && meansNothing(value))) continue;
    offer(field ? `${group}.${kindOf(field)}` : name, goldenName, value, !invalid.has(value));
  }
  return offers;
}

function invalidValuesIn(fields: Cleaned["fields"]): Set<FieldValue | undefined> {
  return new Set(Object.values(fields).flatMap(({ status, source }) => (status === "invalid" ? [source] : [])));
}
