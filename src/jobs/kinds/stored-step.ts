import { standingOfStored } from "../../batch/result-line.js";
import { bytesOf, type Slice } from "../../batch/slice.js";
import type { Placed } from "../../batch/store-slice.js";
import { count, type Summary, sumOf } from "../../batch/summary.js";
import type { StorableRow } from "../../batch/tasks/prepare-slice.js";
import type { JobRun } from "../job-run.js";
import { type PackedSlice, packed } from "../stored-slices.js";

export type CleanedSlice = { firstRow: number; rows: StorableRow[]; summary: Summary; cleaned: PackedSlice };

export async function cleanedSlice({ work }: JobRun, { firstRow, bytes }: Slice): Promise<CleanedSlice> {
  const { rows, summary, mentions, bytes: lines } = await work.prepare(bytes);
  return { firstRow, rows, summary, cleaned: packed("cleaned", { firstRow, bytes: lines }, mentions) };
}

/** What a job saves in the transaction that stores some slices. `placed` has all their rows, in order. */
export function storedStep<Rest extends object>(stored: CleanedSlice[], placed: Placed[], rest: Rest) {
  const counted = sumOf(...stored.map(({ summary }) => summary));
  for (const row of placed) {
    count(counted.outcomes, row.stored.outcome);
    count(counted.matches, standingOfStored(row.stored));
  }
  const left = [...placed];
  const placements = stored.map(({ firstRow, rows, cleaned }) =>
    packed("placed", { firstRow, bytes: bytesOf(left.splice(0, rows.length)) }, cleaned.mentions),
  );
  const slices = [...stored.map(({ cleaned }) => cleaned), ...placements];
  return { checkpoint: { ...rest, nextRow: (stored.at(-1)?.firstRow ?? 0) + 1 }, counted, slices };
}
