import { alike, nested, startsAlike } from "../text/similarity.js";
import type { Word, Words } from "../words.js";

const LEAST_ABBREVIATION = 3;
const LEAST_PART = 5;
const NEAR_CREDIT = 0.8;

function wordsAlike(a: Word, b: Word): boolean {
  if (nested(a, b, LEAST_PART)) return true;
  // One changed digit makes another model or branch.
  if (a.digitCount() > 0 || b.digitCount() > 0) return false;
  return startsAlike(a, b, LEAST_ABBREVIATION) || alike(a, b);
}

function creditFor(word: Word, others: Words): number {
  if (others.has(word.id)) return 1;
  for (let i = 0; i < others.count; i += 1) if (wordsAlike(word, others.item(i))) return NEAR_CREDIT;
  return 0;
}

/** The share of one text's rarity that the other accounts for. */
export function coverage(words: Words, others: Words): number {
  let covered = 0;
  let total = 0;
  for (let i = 0; i < words.count; i += 1) {
    const word = words.item(i);
    total += word.rarity;
    covered += word.rarity * creditFor(word, others);
  }
  return total > 0 ? covered / total : 0;
}

export const overlap = (a: Words, b: Words) => Math.sqrt(coverage(a, b) * coverage(b, a));
