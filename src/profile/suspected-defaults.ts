import { meansNothing } from "../fields/placeholder.js";
import { dateIn } from "../knowledge/value-types.js";
import type { ValueCount } from "./counts.js";

/** The zero and the last day of common databases and spreadsheets. */
const SENTINEL_DATES = new Set(["0001-01-01", "1753-01-01", "1899-12-30", "1900-01-01", "1970-01-01", "9999-12-31"]);
const FILLER_DIGITS = /^(?:[-0 ./()]{4,}|[-9 ./()]{4,})$/;
const SPIKE = { minCount: 5, timesTypical: 10, typicalRank: 10, minUniquenessOfRest: 0.5 };

/** Values that stand where nothing was known: placeholders, and spikes in a field whose values seldom repeat. */
export function suspectedDefaults(values: ValueCount[], filled: number, distinct: number): ValueCount[] {
  const typical = values[SPIKE.typicalRank]?.count ?? Number.POSITIVE_INFINITY;
  const spikes = values.filter(({ count }) => count >= Math.max(SPIKE.minCount, typical * SPIKE.timesTypical));
  const rest = filled - spikes.reduce((sum, { count }) => sum + count, 0);
  const seldomRepeats = distinct - spikes.length >= rest * SPIKE.minUniquenessOfRest;

  return values.filter((entry) => {
    const { value, count } = entry;
    if (meansNothing(value) || (seldomRepeats && spikes.includes(entry))) return true;
    return count > 1 && (FILLER_DIGITS.test(value) || SENTINEL_DATES.has(dateIn(value) ?? ""));
  });
}
