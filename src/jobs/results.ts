import { linesIn, type Slice } from "../batch/slice.js";
import type { SliceWork } from "../batch/slice-work.js";
import type { Placed } from "../batch/store-slice.js";
import type { Session } from "../store/session.js";
import { sliceAt, slicesFrom, startOfSlice } from "./stored-slices.js";
import type { JobRow } from "./tables.js";

/** The full results of stored rows. Their duplicates are looked up now, so that an import need not wait for that. */
export function describedSlices(
  session: Session,
  work: SliceWork,
  jobId: string,
  firstRow: number,
): AsyncGenerator<Slice & { mentions: number[] }> {
  return work.each(slicesFrom(session, jobId, "cleaned", firstRow), async (slice) => {
    const placed = linesIn<Placed>(await sliceAt(session, jobId, "placed", slice.firstRow));
    return { firstRow: slice.firstRow, ...(await work.describe(slice.bytes, placed)) };
  });
}

/** The kinds whose result is a line for each row. */
export function hasRowResults({ kind }: JobRow): boolean {
  return kind === "check" || kind === "import" || kind === "batch";
}

/** A job's full results, from the slice that holds a row. */
export async function* resultsFrom(
  session: Session,
  work: SliceWork,
  job: JobRow,
  row = 1,
): AsyncGenerator<Uint8Array> {
  const part = job.kind === "import" ? "cleaned" : "result";
  const firstRow = await startOfSlice(session, job.id, part, row);
  const slices =
    part === "cleaned" ? describedSlices(session, work, job.id, firstRow) : slicesFrom(session, job.id, part, firstRow);
  for await (const { bytes } of slices) yield bytes;
}
