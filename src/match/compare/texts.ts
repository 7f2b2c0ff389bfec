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
