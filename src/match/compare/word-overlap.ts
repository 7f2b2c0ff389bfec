import { alike, endsAlike, startsAlike } from "../text/similarity.js";
import type { Word, Words } from "../words.js";
import type { Level } from "./field.js";

const LEAST_ABBREVIATION = 3;
const LEAST_PART = 4;
const NEAR_CREDIT = 0.8;
/** Longer texts have words enough to agree on without allowing for typos. */
const MOST_PAIRS_OF_WORDS = 300;

function wordsAlike(a: Word, b: Word): boolean {
  const isStart = a.at(0) === b.at(0);
  if (a.at(a.length - 1) === b.at(b.length - 1) && endsAlike(a, b, LEAST_PART)) return true;
  // One changed digit makes another model or branch.
  if (a.digits > 0 || b.digits > 0) return isStart && startsAlike(a, b, LEAST_PART);
  return isStart && (startsAlike(a, b, LEAST_ABBREVIATION) || alike(a, b));
}

function hasAlike(others: Words, word: Word): boolean {
  for (let i = 0; i < others.count; i += 1) if (wordsAlike(word, others.item(i))) return true;
  return false;
}

/** The share of one text that the other accounts for, with words counted by their rarity. */
function coverage(words: Words, others: Words): number {
  const allowsTypos = words.count * others.count <= MOST_PAIRS_OF_WORDS;
  let covered = 0;
  let total = 0;
  for (let i = 0; i < words.count; i += 1) {
    const word = words.item(i);
    total += word.rarity;
    if (others.has(word.id)) covered += word.rarity;
    else if (allowsTypos && hasAlike(others, word)) covered += word.rarity * NEAR_CREDIT;
  }
  return total > 0 ? covered / total : 0;
}

/** From 0 to 1. */
export const overlap = (a: Words, b: Words) => Math.sqrt(coverage(a, b) * coverage(b, a));

/** The level at which at least this share of the words agree. */
export function band(least: number, m: number, u: number): Level {
  return {
    id: `words_${Math.round(least * 100)}_percent`,
    m,
    u,
    least,
    agreement: least >= 0.65 ? "similar" : undefined,
    holds: (_a, _b, share) => share >= least,
  };
}
