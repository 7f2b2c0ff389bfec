import { townOfZip } from "../fields/address/places/zip-directory.js";
import { standardizeAddress } from "../fields/address/standardize-address.js";
import { countryCodeOf } from "../fields/country/country.js";
import { formatPostalCode } from "../fields/country/postal-code.js";
import { postalFactsOf } from "../fields/country/postal-facts.js";
import { regionCodeOf } from "../fields/country/region.js";
import { standardizeEmail } from "../fields/email/standardize-email.js";
import { Role, rolesOf } from "../fields/name/lexicon/roles.js";
import { standardizeName } from "../fields/name/standardize-name.js";
import { standardizePhone } from "../fields/phone/standardize-phone.js";
import { meansNothing } from "../fields/placeholder.js";
import type { StandardField } from "../fields/standard-fields.js";
import { readDecimal } from "../knowledge/numbers.js";
import { dateIn } from "../knowledge/value-types.js";
import type { ValueCount } from "./counts.js";

export const PLAIN_TYPES = ["empty", "boolean", "date", "integer", "decimal", "text"] as const;
export type GuessedType = StandardField | (typeof PLAIN_TYPES)[number];

type Detector = { type: GuessedType; minShare: number; fits(value: string, country: string): boolean };

const SAMPLE_SIZE = 200;
const NEARLY_ALL = 0.9;
const MOST = 0.7;
/** The word lists know only the commoner names. */
const SOME = 0.35;

const isGivenName = (word = "") => (rolesOf(word.toUpperCase()) & Role.given) !== 0;

function isPersonName(name: string): boolean {
  const { kind, given, family } = standardizeName({ name }).parsed;
  return kind === "person" && family !== undefined && isGivenName(given);
}

/** Product names hold such words too, but mostly beside a number. */
function isFirmName(name: string): boolean {
  const words = name.toUpperCase().replace(/[.,]/g, "").split(" ");
  return !/\d/.test(name) && words.some((word) => (rolesOf(word) & (Role.legalForm | Role.organization)) !== 0);
}

function isStreetAddress(address: string, country: string): boolean {
  const { houseNumber, preDirectional, streetType, poBox } = standardizeAddress({ address }, country).parsed;
  return poBox !== undefined || (houseNumber !== undefined && (streetType ?? preDirectional) !== undefined);
}

/** Any five digits have a ZIP code's shape, so a ZIP code must also exist. */
function isPostalCode(postalCode: string, country: string): boolean {
  if (country === "US") return /^\d{5}(?:-\d{4})?$/.test(postalCode) && townOfZip(postalCode) !== undefined;
  // Elsewhere digits alone could be any number.
  const isMixed = /\d/.test(postalCode) && /\p{L}/u.test(postalCode);
  return (
    isMixed && postalFactsOf(country).codePattern !== undefined && formatPostalCode(postalCode, country) !== undefined
  );
}

/** The first that enough values fit wins. */
const DETECTORS: Detector[] = [
  { type: "boolean", minShare: NEARLY_ALL, fits: (value) => /^(?:true|false|yes|no|[yn01])$/i.test(value) },
  { type: "email", minShare: MOST, fits: (value) => standardizeEmail(value).parsed !== undefined },
  { type: "date", minShare: MOST, fits: (value) => dateIn(value) !== undefined },
  { type: "phone", minShare: MOST, fits: (value, country) => standardizePhone(value, country).parsed !== undefined },
  { type: "postalCode", minShare: NEARLY_ALL, fits: isPostalCode },
  { type: "integer", minShare: NEARLY_ALL, fits: (value) => readDecimal(value) !== undefined && !value.includes(".") },
  { type: "decimal", minShare: NEARLY_ALL, fits: (value) => readDecimal(value) !== undefined },
  { type: "region", minShare: NEARLY_ALL, fits: (value, country) => regionCodeOf(value, country) !== undefined },
  { type: "country", minShare: NEARLY_ALL, fits: (value) => countryCodeOf(value) !== undefined },
  { type: "address", minShare: MOST, fits: isStreetAddress },
  { type: "name", minShare: SOME, fits: isPersonName },
  { type: "firstName", minShare: SOME, fits: isGivenName },
  { type: "organization", minShare: SOME, fits: isFirmName },
];

/** Judges by an even sample of a field's values, each weighed by its count. */
export function guessType(values: ValueCount[], country: string): GuessedType {
  const meaningful = values.filter(({ value }) => !meansNothing(value));
  if (meaningful.length === 0) return "empty";
  const stride = Math.ceil(meaningful.length / SAMPLE_SIZE);
  const sample = meaningful.filter((_, index) => index % stride === 0);
  // The square root keeps one very common value from speaking for the whole field.
  const weightOf = (entries: ValueCount[]) => entries.reduce((sum, { count }) => sum + Math.sqrt(count), 0);
  const detector = DETECTORS.find(
    ({ fits, minShare }) => weightOf(sample.filter(({ value }) => fits(value, country))) >= minShare * weightOf(sample),
  );
  return detector?.type ?? "text";
}
