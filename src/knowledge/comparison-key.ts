import { keyOf } from "../check/spellings.js";

const UNTIDY = /[^ -~]|^ | $| {2}/;
const INVISIBLE = /[\u200b\u2060\ufeff\u00ad]/g;
const MARKS = /(?<=\p{Script=Latin})\p{M}+/gu;
// What changes a value's meaning is not punctuation here: C#, 5%, R&D, 1.5, .25, 1/4, -3 and AB-.
const PUNCTUATION_OR_MEANING =
  /([#%&@*]|(?<=\d)[.,/](?=\d)|(?<!\p{L})\.(?=\d)|(?<!\S)-(?=\d)|(?<=\p{L})-$)|[\p{P}\s]/gu;
/** The gap in 1 1/4 or 1-1/4, without which it would be 11/4. */
const BEFORE_FRACTION = /(?<=\d)[ -](?=\d+\/\d+(?![\d/]))/g;

/** One space between words, none around them, and one code point for an accented letter. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return text.replace(INVISIBLE, "").normalize("NFC").replace(/\s+/g, " ").trim();
}

export type KeyOf = (text: string) => string;

export const caselessKey: KeyOf = (text) => tidy(text).toLowerCase();

/** Also ignores spaces, accents and punctuation. Text made of nothing else keeps its caseless key. */
export const looseKey: KeyOf = (text) => {
  const key = caselessKey(text).replace(BEFORE_FRACTION, "+");
  return key.normalize("NFD").replace(MARKS, "").normalize("NFC").replace(PUNCTUATION_OR_MEANING, "$1") || key;
};

export function keyFor({ ignorePunctuation }: { ignorePunctuation?: boolean }): KeyOf {
  return ignorePunctuation ? looseKey : caselessKey;
}

/** `Part No`, `part_no` and `partNo` name one domain. */
export function nameKey(name: string): string {
  return keyOf(name) || name;
}
