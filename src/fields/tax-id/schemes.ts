import { createRequire } from "node:module";
import type * as Stdnum from "stdnum";

/** One kind of tax or national number. */
export type Scheme = {
  /** Its usual abbreviation, such as SSN. */
  type: string;
  country: string;
  holder: "person" | "organization";
  isValid(text: string): boolean;
  format(text: string): string;
};

type Validator = (typeof Stdnum.personValidators)[string][number];

const require = createRequire(import.meta.url);

/** Loaded at the first tax id: most collections have none, and its two hundred modules take 70 ms. */
const stdnum = (): typeof Stdnum => require("stdnum");

/** IRS Publication 4757: a 9, then a fourth and fifth digit of 50-65, 70-88, 90-92 or 94-99. */
const ITIN: Scheme = {
  type: "ITIN",
  country: "US",
  holder: "person",
  isValid: (text) => /^9\d\d[- ]?(?:5\d|6[0-5]|7\d|8[0-8]|9[0-24-9])[- ]?\d{4}$/.test(text),
  format: (text) => text.replace(/^(\d{3})[- ]?(\d\d)[- ]?/, "$1-$2-"),
};

const byCountry = new Map<string, Scheme[]>();
const vatByPrefix = new Map<string, Scheme[]>();

/** The personal and business numbers of a country, by its ISO code. */
export function schemesOf(country: string): Scheme[] {
  let schemes = byCountry.get(country);
  if (!schemes) {
    const { personValidators, entityValidators } = stdnum();
    schemes = [
      ...(personValidators[country] ?? []).map((validator) => schemeOf(validator, country, "person")),
      ...(country === "US" ? [ITIN] : []),
      ...(entityValidators[country] ?? []).map((validator) => schemeOf(validator, country, "organization")),
    ];
    byCountry.set(country, schemes);
  }
  return schemes;
}

/** The VAT scheme that two capital letters announce. Greece's prefix is EL, and Northern Ireland's XI. */
export function vatSchemesOf(prefix: string): Scheme[] {
  let schemes = vatByPrefix.get(prefix);
  if (!schemes) {
    const country = { EL: "GR", XI: "GB" }[prefix] ?? prefix;
    const { euVat, entityValidators } = stdnum();
    const validators = (country === "GB" ? entityValidators.GB : euVat[country]) ?? [];
    schemes = validators.map((validator) => {
      const scheme = schemeOf(validator, country, "organization");
      return {
        ...scheme,
        type: "VAT",
        isValid: (text) => scheme.isValid(text) || scheme.isValid(text.slice(prefix.length)),
        format: (text) => text.replace(/[^A-Z\d]/g, ""),
      };
    });
    vatByPrefix.set(prefix, schemes);
  }
  return schemes;
}

function schemeOf(validator: Validator, country: string, holder: Scheme["holder"]): Scheme {
  const type = validator.abbreviation ?? validator.name;
  // The Social Security Administration issues no serial number 0000, which the library lets through.
  const isUnissued = (text: string) => country === "US" && type === "SSN" && text.endsWith("0000");
  return {
    type,
    country,
    holder,
    isValid: (text) => passes(validator, text) && !isUnissued(text),
    format: validator.format,
  };
}

function passes(validator: Validator, text: string): boolean {
  try {
    return validator.validate(text).isValid;
  } catch {
    // Some of the library's validators throw on characters that they do not expect.
    return false;
  }
}
