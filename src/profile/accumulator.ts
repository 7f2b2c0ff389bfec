import type { FlatRecord } from "../check/cleaned.js";
import type { CleanOptions } from "../check/cleaner.js";

/** One pass over records in bounded memory. Its tally is plain data, so threads can each take a slice and merge. */
export type Accumulator<Tally, Report> = {
  readonly tally: Tally;
  add(record: FlatRecord, options?: CleanOptions): void;
  merge(other: Tally): void;
  report(): Report;
};

/** Records may each bring new field names, so only this many are followed. */
export const MAX_FIELDS = 200;

export function entryOf<Entry>(fields: Map<string, Entry>, name: string, create: () => Entry): Entry | undefined {
  if (!fields.has(name) && fields.size < MAX_FIELDS) fields.set(name, create());
  return fields.get(name);
}

export function shareOf(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((part / whole) * 10_000) / 10_000;
}
