import type { Word } from "../words/word.js";

export const LOCALITY_PARTS = ["city", "region", "postalCode", "country"] as const;
export type LocalityPart = (typeof LOCALITY_PARTS)[number];

export type SpanKind = "street" | "unit" | "box" | "other" | "county" | LocalityPart;

/** Neighbouring words that make one part of an address. */
export type Span = {
  kind: SpanKind;
  words: Word[];
  /** How many of a street's words are its house number. */
  numberLength: number;
  /** The code of a region or country that was recognised. */
  code: string | undefined;
};

export function spanOf(kind: SpanKind, words: Word[], code?: string): Span {
  return { kind, words, numberLength: 0, code };
}

export function isLocality(kind: string): kind is LocalityPart {
  return kind === "city" || kind === "region" || kind === "postalCode" || kind === "country";
}

/** Proposes that the words from the current position up to `end` are one span. Scores are rough log odds. */
export type Propose = (end: number, score: number) => void;
