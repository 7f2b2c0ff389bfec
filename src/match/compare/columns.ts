import type { Profile } from "../profile.js";
import { alike, nested, same } from "../text/similarity.js";
import { hashText, NO_BYTES, Span } from "../text/span.js";
import { NO_WORDS } from "../words.js";
import type { Field, Level } from "./field.js";
import { band, overlap } from "./word-overlap.js";

export type ColumnComparison = "value" | "number" | "words";

const EMPTY = new Span(NO_BYTES);
const WORD_BANDS = [0.85, 0.7, 0.55, 0.4, 0.25, 0.1];
const LEAST_PART = 5;

/** A column says nothing until training has seen how duplicates agree on it. */
const unweighted = (levels: Omit<Level, "m" | "u">[]): Level[] =>
  [...levels, { id: "different", holds: () => true }].map((level) => ({ ...level, m: 0.01, u: 0.01 }));

/** The difference as a share of the larger number; NaN where either is no number. */
function relativeGap(a: Span, b: Span): number {
  const [x, y] = [a.toNumber(), b.toNumber()];
  return Math.abs(x - y) / Math.max(Math.abs(x), Math.abs(y), Number.MIN_VALUE);
}

/** The comparison of a column that is no standard field. */
export function columnField(name: string, comparison: ColumnComparison): Field {
  const nameHash = hashText(name);
  const valueIn = (record: Profile) => record.columnNamed(nameHash)?.value ?? EMPTY;
  const wordsIn = (record: Profile) => record.columnNamed(nameHash)?.words ?? NO_WORDS;
  const field = {
    name: `column.${name}`,
    traits: ["column"] as const,
    has: (record: Profile) => valueIn(record).length > 0,
  };
  const sameValue = {
    id: "same",
    agreement: "exact" as const,
    value: (record: Profile) => valueIn(record).hash(),
    holds: (a: Profile, b: Profile) => same(valueIn(a), valueIn(b)),
  };
  switch (comparison) {
    case "value":
      return {
        ...field,
        levels: unweighted([
          sameValue,
          {
            id: "similar",
            agreement: "similar",
            holds: (a, b) => alike(valueIn(a), valueIn(b)) || nested(valueIn(a), valueIn(b), LEAST_PART),
          },
        ]),
      };
    case "number":
      return {
        ...field,
        measure: (a, b) => relativeGap(valueIn(a), valueIn(b)),
        levels: unweighted([
          sameValue,
          { id: "within_2_percent", agreement: "similar", holds: (_a, _b, gap) => gap <= 0.02 },
          { id: "within_15_percent", holds: (_a, _b, gap) => gap <= 0.15 },
          { id: "within_half", holds: (_a, _b, gap) => gap <= 0.5 },
        ]),
      };
    case "words":
      return {
        ...field,
        measure: (a, b) => overlap(wordsIn(a), wordsIn(b)),
        levels: unweighted([sameValue, ...WORD_BANDS.map((least) => band(least, 0, 0))]),
      };
  }
}
