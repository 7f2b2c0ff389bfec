import type { AddressField } from "../../standard-fields.js";
import type { ParsedAddress } from "../parsed-address.js";
import { type Term, UNKNOWN_TERM } from "./lexicon.js";

export type Label = ParsedAddress["tokens"][number]["label"];

/** What comes before a word, weakest first. */
export const Gap = { space: 0, dash: 1, comma: 2, line: 3 } as const;
export type Gap = (typeof Gap)[keyof typeof Gap];

/** A `code` mixes digits with anything else: 12B, 4-6, N12W3400. */
export type Shape = "word" | "letter" | "number" | "ordinal" | "fraction" | "code" | "none";

export type Word = {
  /** As typed. */
  text: string;
  /** In upper case, without the punctuation around it. */
  value: string;
  /** Only its letters and digits, without accents. */
  key: string;
  shape: Shape;
  hasDigit: boolean;
  term: Term;
  field: AddressField;
  /** Where `text` starts in its field. */
  offset: number;
  gap: Gap;
  label: Label;
};

const NO_WORD: Word = {
  text: "",
  value: "",
  key: "",
  shape: "none",
  hasDigit: false,
  term: UNKNOWN_TERM,
  field: "address",
  offset: 0,
  gap: Gap.line,
  label: "other",
};

/** The word at a position. Past either end is a blank on a line of its own, so that rules can look around freely. */
export function at(words: readonly Word[], position: number): Word {
  return (position >= 0 && position < words.length && words[position]) || NO_WORD;
}

/** The word at a position, if nothing but spaces part it from the one before. */
export function adjoining(words: readonly Word[], position: number): Word {
  const word = at(words, position);
  return word.gap === Gap.space ? word : NO_WORD;
}

/** Whether the word at a position is a part of a building with no number of its own: the Wing of "East Wing". */
export function namesPremises(words: readonly Word[], position: number): boolean {
  const next = adjoining(words, position + 1);
  const isNumbered = next.hasDigit || next.shape === "letter" || next.term.isNumberSign;
  return adjoining(words, position).term.endsPremises && !isNumbered;
}

export function valuesOf(words: readonly Word[], start = 0, end = words.length): string {
  let text = start < end ? at(words, start).value : "";
  for (let position = start + 1; position < end; position++) text += ` ${at(words, position).value}`;
  return text;
}

export function keyOf(words: readonly Word[], start = 0, end = words.length): string {
  let key = "";
  for (let position = start; position < end; position++) key += at(words, position).key;
  return key;
}

export function label(words: readonly Word[], start: number, end: number, name: Label): void {
  for (let position = start; position < end; position++) at(words, position).label = name;
}
