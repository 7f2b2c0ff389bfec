import { z } from "zod";

export const ValueCount = z.object({ value: z.string(), count: z.int() }).meta({ id: "ValueCount" });
export type ValueCount = z.infer<typeof ValueCount>;

/** Exact up to twice its capacity. Past that the rarest are dropped, and a count may be too low but never too high. */
export type Counts = { capacity: number; byValue: Map<string, number>; isExact: boolean };

export function createCounts(capacity: number): Counts {
  return { capacity, byValue: new Map(), isExact: true };
}

export function commonest({ byValue }: Counts, limit = byValue.size): ValueCount[] {
  const all = Array.from(byValue, ([value, count]) => ({ value, count }));
  return all.sort((a, b) => b.count - a.count).slice(0, limit);
}

export function addCount(counts: Counts, value: string, times = 1): void {
  counts.byValue.set(value, (counts.byValue.get(value) ?? 0) + times);
  if (counts.byValue.size <= 2 * counts.capacity) return;
  // A copy, since V8 keeps a whole block of the file alive for one string cut from it.
  const kept = structuredClone(commonest(counts, counts.capacity));
  counts.byValue = new Map(kept.map(({ value, count }) => [value, count]));
  counts.isExact = false;
}

export function mergeCounts(into: Counts, from: Counts): void {
  for (const [value, times] of from.byValue) addCount(into, value, times);
  into.isExact &&= from.isExact;
}
