import { linesIn } from "../batch/slice.js";
import type { BatchRow } from "../batch/survey.js";
import type { FlatRecord } from "../check/cleaned.js";
import type { CheckOptions } from "../check/engine.js";
import type { DateOrder } from "../fields/date/date-readings.js";
import type { RecordRow } from "../master/tables.js";

/** A slice of a staged file, or a page of stored records. It is opened in the worker that it is posted to. */
export type Batch = { bytes: Uint8Array; dateOrder?: DateOrder } | { stored: Pick<RecordRow, "source" | "options">[] };

export function recordsIn(batch: Batch): { record: FlatRecord; options: CheckOptions }[] {
  if ("stored" in batch) {
    return batch.stored.map(({ source, options }) => ({
      record: JSON.parse(source),
      options: JSON.parse(options ?? "{}"),
    }));
  }
  const options = { dateOrder: batch.dateOrder };
  return linesIn<BatchRow>(batch.bytes).flatMap(({ record, error }) => (error ? [] : [{ record, options }]));
}
