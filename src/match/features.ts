import type { AddressParts } from "../fields/address/parsed-address.js";
import type { ParsedName } from "../fields/name/parsed-name.js";
import { COLLECTION_KINDS, type CollectionKind, type Identity } from "./identity.js";
import { COLUMN_HEADER, LIMITS, SLOTS, type Slot } from "./layout.js";
import type { Features } from "./master-view.js";
import { type PersonalColumns, readPersonalColumns } from "./personal-columns.js";
import { foldCompact, foldLetters, foldWords } from "./text/fold.js";
import { organizationWords } from "./text/organization-words.js";
import { soundOf } from "./text/sound.js";

/** Covers the layout of features and the keys made from them. Stored features of another version must be rebuilt. */
export const FEATURES_VERSION = 2;

const GENERATIONS = new Map(
  Object.entries({
    sr: "1",
    senior: "1",
    i: "1",
    jr: "2",
    junior: "2",
    ii: "2",
    "2nd": "2",
    iii: "3",
    "3rd": "3",
    iv: "4",
    "4th": "4",
    v: "5",
  }),
);
const SEX_BY_TITLE = new Map([
  ...["mr", "sir", "herr"].map((title) => [title, "m"] as const),
  ...["mrs", "ms", "miss", "dame", "lady", "frau", "mme"].map((title) => [title, "f"] as const),
]);
const SOUNDED_LETTERS = 20;
const PHONE_DIGITS = 10;
const ZIP_PLUS_FOUR = /^\d{5}-\d{4}$/;
const ORDINAL_ENDING = /(?<=\d)(?:st|nd|rd|th)$/;

const textOf = (name: ParsedName) => name.tokens.map(({ text }) => text).join(" ");

function generationOf(suffix: string | undefined): string {
  if (!suffix) return "";
  const words = foldWords(suffix).split(" ");
  return words.map((word) => GENERATIONS.get(word)).find(Boolean) ?? "";
}

/** The second word of "Mary Ann" is compared as a middle name, wherever it was typed. */
function givenNamesOf(name: ParsedName | undefined): [given: string, middle: string] {
  const given = foldWords(name?.given);
  const middle = foldWords(name?.middle);
  const space = given.indexOf(" ");
  return space < 0 ? [given, middle] : [given.slice(0, space), `${given.slice(space + 1)} ${middle}`.trim()];
}

function streetOf(address: AddressParts | undefined): string {
  if (address?.streetName) return foldCompact(address.streetName).replace(ORDINAL_ENDING, "");
  return address?.poBox ? "pobox" : "";
}

function postalCodeOf(code = ""): string {
  return foldCompact(ZIP_PLUS_FOUR.test(code) ? code.slice(0, code.indexOf("-")) : code);
}

const phoneOf = (phone: string) => foldCompact(phone).slice(-PHONE_DIGITS);
const emailOf = (email: string) => foldLetters(email).replaceAll(" ", "");

function listOf(values: string[], fold: (value: string) => string): string {
  if (values.length <= 1) return fold(values[0] ?? "");
  return [...new Set(values.map(fold))].filter(Boolean).slice(0, LIMITS.listItems).join(" ");
}

function slotsOf(identity: Identity, kind: CollectionKind, details: PersonalColumns): Record<Slot, string> {
  const { address } = identity;
  const name = kind === "person" ? identity.name : undefined;
  const [given, middle] = givenNamesOf(name);
  const family = foldCompact(name?.family);
  const street = streetOf(address);
  const isUnparsed = identity.name !== undefined && given === "" && family === "" && kind !== "generic";
  const organization = organizationWords(
    identity.organization ?? (isUnparsed && identity.name ? textOf(identity.name) : ""),
  );
  return {
    given,
    givenSound: soundOf(given),
    middle,
    nickname: foldCompact(name?.nickname),
    family,
    familySound: soundOf(family),
    generation: generationOf(name?.suffix),
    sexByTitle: SEX_BY_TITLE.get(foldCompact(name?.title)) ?? "",
    sex: details.sex ?? "",
    birthDate: identity.birthDate?.replaceAll("-", "") ?? details.birthYear ?? "",
    age: details.age ?? "",
    taxId: foldCompact(identity.taxId),
    emails: listOf(identity.emails, emailOf),
    phones: listOf(identity.phones, phoneOf),
    house: foldCompact(address?.streetName ? address.houseNumber : address?.poBox),
    street,
    direction: foldCompact(address?.preDirectional ?? address?.postDirectional),
    unit: foldCompact(address?.unitNumber),
    building: foldCompact(address?.other),
    city: foldCompact(address?.city),
    postalCode: postalCodeOf(address?.postalCode),
    organization,
    organizationSound: family === "" ? soundOf(organization.slice(0, SOUNDED_LETTERS)) : "",
  };
}

/** Codes such as KX-TS108W and numbers such as 6.5 stay whole. */
const INSIDE_A_CODE = /(?<=\d)[-/](?=[a-z0-9])|(?<=[a-z])[-/](?=[a-z]*\d)|(?<=\d),(?=\d{3})/g;
const NUMBER = /^[$€£]?\s*(-?\d[\d,]*(?:\.\d+)?)$/;

function columnValueOf(value: string): string {
  const number = NUMBER.exec(value)?.[1];
  if (number !== undefined) return number.replaceAll(",", "");
  return foldWords(/\d/.test(value) ? foldLetters(value).replace(INSIDE_A_CODE, "") : value);
}

/** A column's name as features, models and policies hold it. */
export const columnNameOf = (name: string) => foldCompact(name).slice(0, LIMITS.columnName);

const scratch = new Uint8Array(LIMITS.features);

function writeText(text: string, most: number, at: number): number {
  const length = Math.min(text.length, most);
  for (let i = 0; i < length; i += 1) scratch[at + i] = text.charCodeAt(i);
  return length;
}

function writeColumns(columns: Iterable<[string, string]>, start: number): number {
  let at = start;
  let count = 0;
  for (const [rawName, rawValue] of columns) {
    const name = columnNameOf(rawName);
    const value = columnValueOf(rawValue);
    if (name === "" || value === "") continue;
    const size = COLUMN_HEADER + name.length + Math.min(value.length, LIMITS.columnValue);
    if (at + size > LIMITS.features) continue;
    const valueLength = writeText(value, LIMITS.columnValue, at + COLUMN_HEADER + name.length);
    scratch[at] = writeText(name, LIMITS.columnName, at + COLUMN_HEADER);
    scratch[at + 1] = valueLength & 0xff;
    scratch[at + 2] = valueLength >>> 8;
    at += size;
    count += 1;
    if (count === LIMITS.columns) break;
  }
  return at;
}

/** Packs what matching needs of a record, as `layout.ts` describes. No model has a part in it. */
export function featuresOf(identity: Identity, kind: CollectionKind): Features {
  const [details, others] = kind === "person" ? readPersonalColumns(identity.others) : [{}, identity.others];
  const slots = slotsOf(identity, kind, details);
  scratch[0] = COLLECTION_KINDS.indexOf(kind);
  let at = 1 + SLOTS.length;
  let lengthAt = 1;
  for (const slot of SLOTS) {
    const length = writeText(slots[slot], LIMITS.slot, at);
    scratch[lengthAt] = length;
    lengthAt += 1;
    at += length;
  }
  const { name } = identity;
  const columns = kind === "generic" && name ? new Map([["name", textOf(name)], ...others]) : others;
  return scratch.slice(0, writeColumns(columns, at));
}
