import type { Profile } from "../profile.js";
import { nested, sharedPrefix, withinEdits } from "../text/similarity.js";
import { looksLikeCode, type Word, type Words } from "../words.js";
import { different, type Field } from "./field.js";

const LEAST_PART = 4;
const MOST_HOLDERS = 4;

/** Unlike a model number, 1080p or 2000 is on many records. */
const isCode = (word: Word) => looksLikeCode(word) && word.holders <= MOST_HOLDERS;

function hasCode({ allWords }: Profile): boolean {
  for (let i = 0; i < allWords.count; i += 1) if (isCode(allWords.item(i))) return true;
  return false;
}

/** What one record's codes find among the other's words. */
const FINDS = { same: 1, part: 2, nothing: 4, variant: 8 } as const;

/** KT2200 and KT2300: two models of one range. */
const areVariants = (a: Word, b: Word) =>
  a.digits < a.length &&
  Math.abs(a.length - b.length) <= 1 &&
  (withinEdits(a, b, 1) || 2 * sharedPrefix(a, b) > a.length);

function find(code: Word, own: Words, others: Words): number {
  if (others.has(code.id)) return FINDS.same;
  let found: number = FINDS.nothing;
  for (let i = 0; i < others.count; i += 1) {
    const other = others.item(i);
    if (!looksLikeCode(other)) continue;
    if (nested(code, other, LEAST_PART) && isCode(other)) return FINDS.part;
    if (!own.has(other.id) && areVariants(code, other)) found |= FINDS.variant;
  }
  return found;
}

function findAll(own: Words, others: Words): number {
  let found = 0;
  for (let i = 0; i < own.count; i += 1) if (isCode(own.item(i))) found |= find(own.item(i), own, others);
  return found;
}

/** A code that only one record gives says nothing, so `nothing` stands only where each has one of its own. */
function compareCodes(a: Profile, b: Profile): number {
  const forth = findAll(a.allWords, b.allWords);
  const back = findAll(b.allWords, a.allWords);
  return ((forth | back) & (FINDS.same | FINDS.part)) | (forth & back);
}

const finds = (found: number, what: number) => (found & what) !== 0;

/** Model and part numbers, in whichever column they stand. */
export const CODE: Field = {
  name: "code",
  traits: [],
  has: hasCode,
  measure: compareCodes,
  levels: [
    { id: "variant", m: 0.005, u: 0.003, holds: (_a, _b, found) => finds(found, FINDS.variant) },
    {
      id: "same",
      m: 0.7,
      u: 0.002,
      agreement: "exact",
      holds: (_a, _b, found) => finds(found, FINDS.same) && !finds(found, FINDS.nothing),
    },
    { id: "part", m: 0.12, u: 0.002, agreement: "similar", holds: (_a, _b, found) => found === FINDS.part },
    { id: "some", m: 0.08, u: 0.002, holds: (_a, _b, found) => found !== FINDS.nothing },
    different(0.095, 0.99),
  ],
};
