import { different, type Field } from "./field.js";
import { overlap } from "./word-overlap.js";

/** All of a generic record's words, whichever column they stand in. */
export const TEXT: Field = {
  name: "text",
  traits: [],
  has: (record) => record.allWords.count > 0,
  measure: (a, b) => overlap(a.allWords, b.allWords),
  levels: [
    { id: "same_words", m: 0.4, u: 0.0000002, agreement: "exact", holds: (_a, _b, share) => share >= 0.99 },
    { id: "most_words", m: 0.3, u: 0.00001, agreement: "similar", holds: (_a, _b, share) => share >= 0.75 },
    { id: "half_the_words", m: 0.2, u: 0.001, holds: (_a, _b, share) => share >= 0.5 },
    different(0.1, 0.999),
  ],
};
