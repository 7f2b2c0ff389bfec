import { countryCodeOf, countryName } from "../country/country.js";
import { regionCodeOf } from "../country/region.js";
import { type FieldOutcomes, settled } from "../outcome.js";
import { ADDRESS_FIELDS, type AddressField, type FieldValues } from "../standard-fields.js";
import type { AddressParts, ParsedAddress } from "./parsed-address.js";
import type { StandardAddress } from "./standard-address.js";
import { formatStreetLine, parseStreet, parseUnit } from "./street-line.js";
import { COMMON_SUFFIXES, UNIT_TYPES } from "./vocabulary.js";

const STANDARDIZED = { code: "address.standardized", message: "Written in the postal service's standard form." };

function readLines(text: string, parts: AddressParts, country: string): ParsedAddress["tokens"] {
  const words: string[] = text.toUpperCase().match(/#|[^\s,.#]+/g) ?? [];
  const head: ParsedAddress["tokens"] = [];
  const tail: ParsedAddress["tokens"] = [];
  const take = (label: keyof AddressParts, from: number, value?: string) => {
    const typed = words.splice(from).join(" ");
    if (!typed) return;
    parts[label] = value ?? typed;
    tail.unshift({ text: typed, label });
  };
  if (/^\d/.test(words[0] ?? "")) {
    parts.houseNumber = words.shift();
    head.push({ text: parts.houseNumber ?? "", label: "houseNumber" });
  }
  if (!parts.postalCode && /^\d{5}(-\d{4})?$/.test(words.at(-1) ?? "")) take("postalCode", -1);
  const region = !parts.region && words.length > 2 && regionCodeOf(words.at(-1) ?? "", country);
  if (region) take("region", -1, region);
  const unitAt = words.findIndex((word, at) => at > 0 && UNIT_TYPES.has(word));
  const suffixAt = words.findIndex((word, at) => at > 0 && COMMON_SUFFIXES.has(word));
  if (region && !parts.city && suffixAt > 0) take("city", unitAt > 0 ? unitAt + 2 : suffixAt + 1);
  if (unitAt > 0) {
    const unit = words.slice(unitAt).join(" ");
    take("unitNumber", unitAt);
    Object.assign(parts, { unitNumber: undefined }, parseUnit(unit));
  }
  Object.assign(parts, parseStreet(words.join(" ")));
  if (words.length > 0) head.push({ text: words.join(" "), label: "streetName" });
  return [...head, ...tail];
}

/** Each of the caller's fields, written from the parts. */
export function renderFields(input: FieldValues<AddressField>, parts: AddressParts): FieldOutcomes<AddressField> {
  const fields: FieldOutcomes<AddressField> = {};
  const homeless = (["city", "region", "postalCode"] as const).filter((field) => input[field] === undefined);
  const lastLine = homeless.map((part) => parts[part]).filter(Boolean);
  let line = [formatStreetLine(parts), lastLine.join(" ")].filter(Boolean).join(", ");
  for (const field of ADDRESS_FIELDS) {
    const source = input[field];
    if (source === undefined) continue;
    let output = source;
    if (field === "country") output = parts.country && source.length > 3 ? countryName(parts.country) : source;
    else if (field === "city" || field === "region" || field === "postalCode") output = parts[field] ?? source;
    else [output, line] = [line, ""];
    fields[field] = settled(source, output, output === source ? [] : [STANDARDIZED]);
  }
  return fields;
}

/** Reads whichever address fields the caller has, and writes them in postal form in the same layout. */
export function standardizeAddress(input: FieldValues<AddressField>, defaultCountry: string): StandardAddress {
  const country = (input.country && countryCodeOf(input.country)) || defaultCountry;
  const parts: AddressParts = { country };
  if (input.city) parts.city = input.city.trim().toUpperCase();
  if (input.region) parts.region = regionCodeOf(input.region, country) ?? input.region.toUpperCase();
  if (input.postalCode) parts.postalCode = input.postalCode.trim().toUpperCase();
  const tokens = readLines([input.address, input.address2, input.address3].join(" "), parts, country);
  for (const label of ["city", "region", "postalCode", "country"] as const) {
    const text = input[label];
    if (text) tokens.push({ text, label });
  }
  const parsed: ParsedAddress = { ...parts, verification: "uncovered", tokens };
  return { input, parsed, fields: renderFields(input, parts), alternatives: [], questions: [] };
}
