import type { Profile } from "../profile.js";
import { nested, withinEdits } from "../text/similarity.js";
import { looksLikeCode, type Word } from "../words.js";
import { different, type Field } from "./field.js";
import { band, overlap } from "./word-overlap.js";

/** A generic record's words, whichever column they stand in. It serves until training has weighed each column. */
export const TEXT: Field = {
  name: "text",
  traits: [],
  has: (record) => record.allWords.count > 0,
  measure: (a, b) => overlap(a.allWords, b.allWords),
  levels: [
    { ...band(0.99, 0.2, 0.00000002), agreement: "exact" },
    band(0.85, 0.2, 0.0000002),
    band(0.7, 0.2, 0.00001),
    band(0.55, 0.15, 0.0001),
    band(0.4, 0.12, 0.0005),
    band(0.25, 0.08, 0.003),
    different(0.05, 0.996),
  ],
};

const LEAST_PART = 4;
const RARE = 7;

/** Unlike a model number, 1080p or 2000 is on many records. */
const isCode = (word: Word) => looksLikeCode(word) && word.rarity >= RARE;

function hasCode({ allWords }: Profile): boolean {
  for (let i = 0; i < allWords.count; i += 1) if (isCode(allWords.item(i))) return true;
  return false;
}

/** KT2200 and KT2300: two models of one range. */
const areVariants = (a: Word, b: Word) =>
  a.digits < a.length && a.length === b.length && a.digits === b.digits && withinEdits(a, b, 1);

enum Codes {
  Different,
  Variant,
  Part,
  Same,
}

function compareCodes({ allWords: a }: Profile, { allWords: b }: Profile): Codes {
  let best = Codes.Different;
  for (let i = 0; i < a.count; i += 1) {
    const code = a.item(i);
    if (!isCode(code)) continue;
    if (b.has(code.id)) return Codes.Same;
    for (let j = 0; j < b.count && best !== Codes.Part; j += 1) {
      const other = b.item(j);
      if (!isCode(other)) continue;
      if (nested(code, other, LEAST_PART)) best = Codes.Part;
      else if (areVariants(code, other)) best = Codes.Variant;
    }
  }
  return best;
}

export const CODE: Field = {
  name: "code",
  traits: [],
  has: hasCode,
  measure: compareCodes,
  levels: [
    { id: "same", m: 0.75, u: 0.002, agreement: "exact", holds: (_a, _b, codes) => codes === Codes.Same },
    { id: "part", m: 0.15, u: 0.002, agreement: "similar", holds: (_a, _b, codes) => codes === Codes.Part },
    { id: "variant", m: 0.002, u: 0.002, holds: (_a, _b, codes) => codes === Codes.Variant },
    different(0.1, 0.994),
  ],
};
