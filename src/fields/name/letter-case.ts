import { MAC_NAMES } from "./lexicon/particles.js";
import { spellingsOf } from "./lexicon/word-list.js";

export type LetterCase = "upper" | "lower" | "mixed";

const MAC_SPELLINGS = spellingsOf(MAC_NAMES);
const LATIN_RUN = /[\p{Script=Latin}\p{M}]+/gu;
const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}\p{Lm}]/u;
const APOSTROPHE = /['’ʼʻ`]/;
const LETTER = /\p{L}/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const TURKISH = /[İĞ]/;
const VOWEL = /[AEIOUY]|[^A-Z]/;

export function letterCaseOf(text: string): LetterCase {
  if (text === text.toLowerCase()) return "lower";
  return text === text.toUpperCase() ? "upper" : "mixed";
}

export function isLatin(text: string): boolean {
  return !OTHER_SCRIPT.test(text);
}

export function hasVowel(key: string): boolean {
  return VOWEL.test(key);
}

/** O'Brian-McDonald, D'Angelo, Ka'iulani, Hale's */
export function capitalize(text: string): string {
  return text.replace(LATIN_RUN, (run: string, at: number) => {
    const lower = TURKISH.test(run) ? run.toLocaleLowerCase("tr") : run.toLowerCase();
    if (continuesWord(text, at, run)) return lower;
    const known = lower.startsWith("mac") ? MAC_SPELLINGS.get(run.toUpperCase()) : undefined;
    if (known) return known;
    if (lower.startsWith("mc") && lower.length > "mcx".length) return `Mc${capital(run.charAt(2))}${lower.slice(3)}`;
    return capital(run.charAt(0)) + lower.slice(1);
  });
}

/** After a digit or an apostrophe, unless that follows a lone letter as in O'Neil. */
function continuesWord(text: string, at: number, run: string): boolean {
  const before = text.charAt(at - 1);
  if (!APOSTROPHE.test(before)) return LETTER_OR_DIGIT.test(before);
  if (!LETTER_OR_DIGIT.test(text.charAt(at - 2))) return false;
  return run.length === 1 || LETTER.test(text.charAt(at - 3));
}

/** A letter with no capital of its own, such as ß, stays. */
function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** Gives the letters of `text` the case that they have in `spelling`: PH.D. and PhD make Ph.D. */
export function spelledLike(text: string, spelling: string): string {
  const letters = spelling.replace(/[^A-Za-z]/g, "");
  let at = 0;
  return text.replace(/[A-Za-z]/g, (letter) => {
    const model = letters.charAt(at++);
    return model.toUpperCase() === letter.toUpperCase() ? model : letter;
  });
}
