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
  return { firstRow, rows, summary, cleaned: await packed("cleaned", { firstRow, bytes: lines }, mentions) };
}

/** What a job saves in the transaction that stores a slice. */
export async function storedStep<Rest extends object>(slice: CleanedSlice, placed: Placed[], rest: Rest) {
  const { firstRow, summary, cleaned } = slice;
  const counted = sumOf(summary);
  for (const { stored } of placed) {
    count(counted.outcomes, stored.outcome);
    count(counted.matches, standingOfStored(stored));
  }
  const slices = [cleaned, await packed("placed", { firstRow, bytes: bytesOf(placed) }, cleaned.mentions)];
  return { checkpoint: { ...rest, nextRow: firstRow + 1 }, counted, slices };
}
