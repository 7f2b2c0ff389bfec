import type { Slice } from "../batch/slice.js";
import type { Collection } from "../collections/collection.js";
import type { DateOrder } from "../fields/date/date-readings.js";
import type { JobRun } from "../jobs/job-run.js";
import { pagesOfRecords } from "../master/records.js";
import type { Pool } from "../threads/pool.js";
import type { Batch } from "./batch.js";
import passTask, { accumulatorFor, type Pass, type Reports } from "./pass-task.js";

export type Batches = AsyncIterable<Batch>;

/** A collection's records as they were received. */
export async function* storedBatches(collection: Collection, { limit = Number.POSITIVE_INFINITY } = {}) {
  let left = limit;
  for await (const page of pagesOfRecords(collection)) {
    const rows = page.slice(0, left);
    yield { stored: rows.map(({ source, options }) => ({ source, options })) };
    left -= rows.length;
    if (left === 0) return;
  }
}

export async function* fileBatches(slices: AsyncIterable<Slice>, dateOrder: DateOrder | undefined): Batches {
  for await (const { bytes } of slices) yield { bytes, dateOrder };
}

/** A job's file or else its collection. Its progress runs up to `to` as they are taken. */
export async function* jobBatches(job: JobRun, to = 1): Batches {
  if (job.file) return yield* fileBatches(job.slices({ to }), job.file.dateOrder);
  const { recordCount } = await job.collection.head();
  let taken = 0;
  for await (const batch of storedBatches(job.collection)) {
    job.progress((to * taken) / recordCount);
    taken += batch.stored.length;
    yield batch;
  }
}

/** Workers tally the batches and write the report; this thread only merges. */
export async function runPass<Kind extends keyof Reports>(
  pool: Pool,
  pass: Pass<Kind>,
  batches: Batches,
): Promise<Reports[Kind]> {
  const total = accumulatorFor(pass);
  for await (const tally of pool.map(passTask, pass, batches)) total.merge(tally);
  return (await pool.run(passTask, pass, { tally: total.tally })) as Reports[Kind];
}
