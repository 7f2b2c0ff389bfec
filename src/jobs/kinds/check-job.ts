import type { LentMaster } from "../../candidates/candidate-index.js";
import { MemoryIndex } from "../../candidates/memory-index.js";
import type { JobKind, JobRun } from "../job-run.js";
import { packed } from "../stored-slices.js";

/** Every slice that starts before `nextRow` is done. */
export type RowCheckpoint = { nextRow: number };

const INDEXING_SHARE = 0.3;

/** The file as a master of its own, in which each row is an entity. */
async function indexOfFile(job: JobRun): Promise<LentMaster> {
  const { work } = job;
  const index = new MemoryIndex();
  job.progress(0, "indexing");
  for await (const rows of work.each(job.slices({ to: INDEXING_SHARE }), ({ bytes }) => work.features(bytes))) {
    for (const { row, id = "", features } of rows) index.put({ number: row, entity: row, features, id, record: "" });
  }
  return { buffers: index.buffers };
}

export async function checkRows(job: JobRun<object, RowCheckpoint>, file?: LentMaster): Promise<undefined> {
  const { work } = job;
  const from = file ? INDEXING_SHARE : 0;
  job.progress(from, "checking");
  const checked = work.each(job.slices({ firstRow: job.checkpoint?.nextRow, from }), async ({ firstRow, bytes }) => {
    const results = await work.check(bytes, file);
    const slice = packed("result", { firstRow, bytes: results.bytes }, results.mentions);
    return { checkpoint: { nextRow: firstRow + 1 }, counted: results.summary, slices: [slice] };
  });
  for await (const step of checked) await job.save(step);
}

/** The dry run of an import: each row against the master, and against the file's other rows. */
export const checkJob: JobKind<object, RowCheckpoint> = {
  run: async (job) => checkRows(job, await indexOfFile(job)),
};
