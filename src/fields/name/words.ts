import { Role, rolesOf } from "./lexicon/roles.js";
import type { ParsedName } from "./parsed-name.js";

export type Label = ParsedName["tokens"][number]["label"];

export type Word = {
  /** As typed, with its punctuation. */
  readonly text: string;
  /** In upper case, without accents, dots, or the punctuation around it. */
  readonly key: string;
  readonly roles: number;
  /** A comma follows. */
  comma: boolean;
  /** It stands in quotes or brackets. */
  enclosed: boolean;
  label: Label;
  /** As it is written back. */
  output: string;
};

const PLAIN_WORDS = /^[A-Za-z]+(?: [A-Za-z]+)*$/;
// A word ends at a space, an invisible character, or after its commas. A comma between digits is no end.
const WORD = /(?:[^\s\p{Cc}\u200B,;，]|(?<=\d),(?=\d))+(?:[\s\p{Cc}\u200B]*[,;，])*|[,;，]+/gu;
const GAPS = /[\s\p{Cc}\u200B]+/gu;
const ENDS_IN_COMMA = /[,;，]$/;
const NOT_IN_KEY = /[^\p{L}\p{N}&+/#@-]/gu;
const GLUED_ASIDE = /(?<=\p{L}{2})(?=\(\p{L}{2})|(?<=\p{L}{2}\))(?=\p{L}{2})/gu;
const GLUED_ABBREVIATION = /(?<=^|\s)((?:\p{L}\.){1,3}|(?:mrs?|ms|dr|prof|rev)\.)(?=\p{L}{4})(?!phil\b)/giu;

const CLOSERS = new Map([
  ["(", /\)[.,;]?$/],
  ["[", /\][.,;]?$/],
  ["（", /）[.,;]?$/],
  ['"', /.["”][.,;]?$/],
  ["“", /["”][.,;]?$/],
  ["„", /["“”][.,;]?$/],
  ["«", /»[.,;]?$/],
  ["'", /.['’][.,;]?$/],
  ["‘", /['’][.,;]?$/],
]);
const LONGEST_ASIDE = 12;
/** No more words than this come before a given name. */
const LONGEST_OPENING = 10;

export function splitWords(text: string): Word[] {
  if (PLAIN_WORDS.test(text)) return text.split(" ").map((piece) => wordOf(piece, piece.toUpperCase(), false));

  const words = (text.match(WORD) ?? []).map((piece) => {
    const key = piece.normalize("NFD").replace(NOT_IN_KEY, "").toUpperCase();
    return wordOf(piece.replace(GAPS, ""), key, ENDS_IN_COMMA.test(piece));
  });
  markAsides(words);
  return words;
}

/** Parts what was typed without its space: Dr.Okoye, J.R.Hartley, Robert(Bob). */
export function withMissingSpaces(text: string): string {
  const parted = text.includes("(") ? text.replace(GLUED_ASIDE, " ") : text;
  return parted.includes(".") ? parted.replace(GLUED_ABBREVIATION, "$1 ") : parted;
}

function wordOf(text: string, key: string, comma: boolean): Word {
  return { text, key, roles: rolesOf(key), comma, enclosed: false, label: "other", output: text };
}

function markAsides(words: Word[]): void {
  words.forEach((word, start) => {
    const closer = CLOSERS.get(word.text.charAt(0));
    if (!closer || word.enclosed) return;
    const following = words.slice(start, start + LONGEST_ASIDE);
    const last = following.findIndex(({ text }) => closer.test(text));
    for (const inside of following.slice(0, last + 1)) inside.enclosed = true;
  });
}

export function can(word: Word | undefined, role: number): boolean {
  return word !== undefined && (word.roles & role) !== 0;
}

export function labelAll(words: Word[], label: Label): void {
  for (const word of words) word.label = label;
}

/** Whether a word is a particle that is typed apart from its family name: the "van der" of "Berg, Ida van der". */
export function isDetachedParticle(words: Word[], at: number): boolean {
  const word = words[at];
  if (word?.label !== "family" || !can(word, Role.lowerCaseParticle | Role.article)) return false;
  const opening = words.slice(0, Math.min(at, LONGEST_OPENING));
  const given = opening.findIndex(({ label }) => label === "given");
  return given > 0 && opening.slice(0, given).some(({ label }) => label === "family");
}

const DOTTED_INITIALS = /^(?:\p{L}\.-?)+\p{L}?,?$/u;

/** J, J. or J.R. */
export function isInitial(word: Word | undefined): boolean {
  if (word === undefined || can(word, Role.conjunction)) return false;
  return word.key.length === 1 || (word.text.charAt(1) === "." && DOTTED_INITIALS.test(word.text));
}

/** A known given name or an initial: what a person's name usually begins with. */
export function leadsName(word: Word | undefined): boolean {
  return can(word, Role.given) || isInitial(word);
}
