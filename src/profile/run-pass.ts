import type { Slice } from "../batch/slice.js";
import type { Collection } from "../collections/collection.js";
import type { DateOrder } from "../fields/date/date-readings.js";
import { pagesOfRecords } from "../master/records.js";
import type { Pool } from "../threads/pool.js";
import passTask, { accumulatorFor, type Batch, type Pass, type Reports } from "./pass-task.js";

export type Batches = AsyncIterable<Batch>;

/** A collection's records as they were received, or as they were cleaned. */
export async function* storedBatches(
  collection: Collection,
  { cleaned = false, limit = Number.POSITIVE_INFINITY } = {},
): Batches {
  let left = limit;
  for await (const page of pagesOfRecords(collection)) {
    const rows = page.slice(0, left);
    yield { stored: rows.map(({ source, record, options }) => ({ source: cleaned ? record : source, options })) };
    left -= rows.length;
    if (left === 0) return;
  }
}

export async function* fileBatches(slices: AsyncIterable<Slice>, dateOrder: DateOrder | undefined): Batches {
  for await (const { bytes } of slices) yield { bytes, dateOrder };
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
