import type { AddressParts } from "../fields/address/parsed-address.js";
import { COMMON_SUFFIXES, DIRECTIONS, OTHER_SUFFIXES } from "../fields/address/vocabulary.js";
import { isMisspelling } from "../fields/country/place-name.js";

export type StreetParts = Pick<AddressParts, "preDirectional" | "streetName" | "streetType" | "postDirectional">;

/** Each form of a word, to the first form listed that is longer than the abbreviation and not just its plural. */
function fullForms(standards: Iterable<[string, string]>): Map<string, string> {
  const forms = [...standards];
  const full = new Map<string, string>();
  for (const [form, standard] of forms) {
    if (!full.has(standard) && form.length > standard.length && form !== `${standard}S`) full.set(standard, form);
  }
  return new Map(forms.map(([form, standard]) => [form, full.get(standard) ?? standard]));
}

const FULL_DIRECTIONS = fullForms(DIRECTIONS);
const FULL_TYPES = fullForms([...COMMON_SUFFIXES, ...OTHER_SUFFIXES]);

export const ORDINALS = `FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH ELEVENTH TWELFTH THIRTEENTH
FOURTEENTH FIFTEENTH SIXTEENTH SEVENTEENTH EIGHTEENTH NINETEENTH TWENTIETH`.split(/\s/);

const FULL_WORDS = new Map([
  ...FULL_TYPES,
  ...FULL_DIRECTIONS,
  ...ORDINALS.map((word, at) => [word, String(at + 1)] as const),
  // "ST" is either, and which one depends on how the street is split.
  ["SAINT", "STREET"],
  ["DOCTOR", "DRIVE"],
]);

/** Street types as towns abbreviate them in their own files, with all that each may stand for. */
const LOCAL_TYPES = new Map(
  `AL ALLEY, BL BOULEVARD, BV BOULEVARD, BP BYPASS, CI CIRCLE, CL CIRCLE CLOSE, CR CIRCLE CRESCENT CREEK, EX EXPRESSWAY
  EXTENSION, FW FREEWAY, FY FREEWAY, HW HIGHWAY, HY HIGHWAY, LA LANE, LP LOOP, MW MEWS, PG PASSAGE, PK PARK PIKE
  PARKWAY, PKY PARKWAY, PW PARKWAY, PY PARKWAY, PZ PLAZA, QY QUAY, RN RUN, RW ROW, TE TERRACE, TL TRAIL, TP TURNPIKE,
  TR TERRACE TRAIL TRACE, WA WAY, WK WALK, XG CROSSING`
    .split(/,\s+/)
    .map((entry) => entry.split(/\s+/))
    .map(([local = "", ...meanings]) => [local, meanings]),
);
const LOCAL_MEANINGS = new Set([...LOCAL_TYPES.values()].flat());

const PLAIN_WORDS = /^[A-Z0-9]+(?: [A-Z0-9]+)*$/;
const ORDINAL_NUMBER = /^0*(\d+)(?:ST|ND|RD|TH)$/;

/** Upper-case words without accents or punctuation. */
export function wordsOf(text: string): string[] {
  if (PLAIN_WORDS.test(text)) return text.split(" ");
  const bare = text.normalize("NFKD").replace(/['’`\p{M}]/gu, "");
  return (
    bare
      .toUpperCase()
      .replaceAll("&", " AND ")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** One spelling for all the ways to write a word: directions and street types in full, ordinals as digits. */
export function inFull(word: string): string {
  return FULL_WORDS.get(word) ?? ORDINAL_NUMBER.exec(word)?.[1] ?? word;
}

/** The direction that a word such as "Norht" is one slip from. */
export function misspeltDirection(word: string): string | undefined {
  const directions = [...new Set(FULL_DIRECTIONS.values())];
  if (directions.includes(word)) return undefined;
  return directions.find((direction) => direction[0] === word[0] && isMisspelling(word, direction));
}

export const isDirection = (word: string) => FULL_DIRECTIONS.has(word);
export const isStreetType = (word: string) => FULL_TYPES.has(word) || LOCAL_TYPES.has(word) || LOCAL_MEANINGS.has(word);

/** Whether two street types, each in full or in a town's own abbreviation, may be the same. */
export function typesAgree(a: string, b: string): boolean {
  if (a === b) return true;
  const meanings = LOCAL_TYPES.get(b) ?? [b];
  return (LOCAL_TYPES.get(a) ?? [a]).some((meaning) => meanings.includes(meaning));
}

/** A street type in full, unless it is a town's abbreviation that could stand for several. */
export function typeInFull(type: string): string {
  const meanings = LOCAL_TYPES.get(type);
  return (meanings?.length === 1 && meanings[0]) || inFull(type);
}

export function streetText({ preDirectional, streetName, streetType, postDirectional }: StreetParts): string {
  let text = streetName ?? "";
  if (preDirectional) text = `${preDirectional} ${text}`;
  if (streetType) text += ` ${streetType}`;
  return postDirectional ? `${text} ${postDirectional}` : text;
}
