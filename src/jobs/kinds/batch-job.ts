import type { BatchMode } from "../../batch/run-batch.js";
import { storeSlice } from "../../batch/store-slice.js";
import type { JobKind, JobRun } from "../job-run.js";
import { describedSlices } from "../results.js";
import { dropSlices, packed } from "../stored-slices.js";
import { checkRows, type RowCheckpoint } from "./check-job.js";
import { cleanedSlice, storedStep } from "./stored-step.js";

type Checkpoint = RowCheckpoint & { isStored?: boolean };

async function storeRows(job: JobRun<object, Checkpoint>): Promise<void> {
  const { actor, system } = job.work.settings;
  const slices = job.slices({ firstRow: job.checkpoint?.nextRow });
  for await (const slice of job.work.each(slices, (input) => cleanedSlice(job, input))) {
    await job.collection.write(async (revision) => {
      const placed = await storeSlice(revision, slice.rows, { actor, system, reason: "batch" });
      await job.save(storedStep([slice], placed, {}), revision.session);
    });
  }
}

/** A batch with an `Idempotency-Key`. As a job it stores each row once whatever is cut off, and keeps its reply. */
export const batchJob: JobKind<{ mode: BatchMode }, Checkpoint> = {
  async run(job) {
    if (job.options.mode === "check") return checkRows(job);
    const { database } = job.core;
    if (!job.checkpoint?.isStored) await storeRows(job);

    const from = job.checkpoint?.isStored ? job.checkpoint.nextRow : 1;
    for await (const { mentions, ...slice } of describedSlices(database, job.work, job.id, from)) {
      const checkpoint = { isStored: true, nextRow: slice.firstRow + 1 };
      await job.save({ checkpoint, slices: [packed("result", slice, mentions)] });
    }
    await dropSlices(database, job.id, ["cleaned", "placed"]);
  },
};
