import type { ColumnComparison } from "../compare/columns.js";
import { LIMITS } from "../layout.js";
import type { Features } from "../master-view.js";
import type { Model } from "../model.js";
import { Profile } from "../profile.js";

type Tally = { filled: number; numbers: number; words: number; values: Set<number> };

const LEAST_FILLED = 5;
const NEARLY_ALL = 0.9;
const LEAST_WORDS_OF_TEXT = 3;
/** Longer whole numbers are identifiers, which are not near each other for being close. */
const MOST_DIGITS_OF_A_QUANTITY = 5;

function comparisonFor({ filled, numbers, words }: Tally): ColumnComparison {
  if (numbers >= filled * NEARLY_ALL) return "number";
  return words >= filled * LEAST_WORDS_OF_TEXT ? "words" : "value";
}

/** The unknown columns worth comparing, each with the comparison that suits its values. */
export function chooseColumns(records: readonly Features[]): Model["columns"] {
  const reader = new Profile();
  const tallies = new Map<string, Tally>();
  for (const features of records) {
    reader.load(features);
    for (let i = 0; i < reader.columnCount; i += 1) {
      const { name, value, words } = reader.column(i);
      const tally = tallies.get(name.toString()) ?? { filled: 0, numbers: 0, words: 0, values: new Set() };
      const isIdentifier = value.digitCount() === value.length && value.length > MOST_DIGITS_OF_A_QUANTITY;
      tally.filled += 1;
      tally.numbers += Number(!isIdentifier && !Number.isNaN(value.toNumber()));
      tally.words += words.count;
      tally.values.add(value.hash());
      tallies.set(name.toString(), tally);
    }
  }
  return [...tallies]
    .filter(([, { filled, values }]) => filled >= LEAST_FILLED && values.size > 1)
    .sort(([a, x], [b, y]) => y.filled - x.filled || (a < b ? -1 : 1))
    .slice(0, LIMITS.columns)
    .map(([name, tally]) => ({ name, comparison: comparisonFor(tally) }));
}
