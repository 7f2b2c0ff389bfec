import { deserialize, serialize } from "node:v8";
import { Spool } from "../../batch/formats/spool.js";
import { markOf } from "../../batch/id-hash.js";
import { type Placed, placedOf } from "../../batch/store-slice.js";
import type { StorableRow } from "../../batch/tasks/prepare-slice.js";
import { ImportPlan, newDistinctSet } from "../../master/import-plan.js";
import { selectById } from "../../master/revision.js";
import type { RecordRow } from "../../master/tables.js";
import type { JobKind, JobRun } from "../job-run.js";
import type { RowCheckpoint } from "./check-job.js";
import { type CleanedSlice, cleanedSlice, storedStep } from "./stored-step.js";

type Checkpoint = RowCheckpoint & { distinctSet: number; training?: string };
type ImportRun = JobRun<{ distinct: boolean }, Checkpoint>;

export type Replaced = Pick<RecordRow, "source" | "options"> & { observedAt?: number };

/** With what it takes to undo it: a mark of the source that was stored, and what an update replaced. */
export type Undoable = Placed & { wrote: number; replaced?: Replaced };

/** The share of the whole job at which each phase ends. */
const CLEANED = 0.4;
const PLANNED = 0.55;

/** Cleans the rows that are left, gives them to the plan, and parks them. Returns where each slice ends. */
async function cleanAll(job: ImportRun, plan: ImportPlan, spool: Spool, firstRow: number): Promise<number[]> {
  const ends = [];
  job.progress(0, "cleaning");
  for await (const slice of job.work.each(job.slices({ firstRow, to: CLEANED }), (input) => cleanedSlice(job, input))) {
    const rows = slice.rows.map(({ id, storable: { features, generation } }) => ({ id, features, generation }));
    await Promise.all([plan.add(rows), spool.append(serialize(slice))]);
    ends.push(spool.size);
  }
  return ends;
}

async function* parked(spool: Spool, ends: number[]): AsyncGenerator<CleanedSlice> {
  for (const [at, end] of ends.entries()) yield deserialize(await spool.read(ends[at - 1] ?? 0, end));
}

async function storedVersions({ core, collection }: ImportRun, rows: StorableRow[]): Promise<Map<string, Replaced>> {
  const stored = await selectById(
    core.database,
    collection.id,
    rows.map(({ id }) => id),
  );
  return new Map(
    stored.map(({ id, source, options, observedAt }) => [id, { source, options, observedAt: observedAt?.getTime() }]),
  );
}

async function commit(
  job: ImportRun,
  plan: ImportPlan,
  slice: CleanedSlice,
  checkpoint: Checkpoint,
  mayUpdate: boolean,
) {
  const { rows } = slice;
  const { actor, system } = job.work.settings;
  const before = mayUpdate ? await storedVersions(job, rows) : undefined;
  const puts = rows.map(({ id, storable }) => ({ id, storable, actor, system, reason: job.id }));
  await plan.commit(puts, async ({ session }, { results }) => {
    const placed = placedOf(rows, results).map((one, at): Undoable => {
      const replaced = one.stored.outcome === "updated" ? before?.get(one.stored.recordId) : undefined;
      return { ...one, wrote: markOf(rows[at]?.storable.source ?? ""), replaced };
    });
    await job.save(await storedStep(slice, placed, checkpoint), session);
  });
}

async function firstCheckpoint(job: ImportRun): Promise<Checkpoint> {
  return { nextRow: 1, distinctSet: job.options.distinct ? await newDistinctSet(job.core.database) : 0 };
}

/** Cleans every row, trains if that is due, resolves the whole file, and only then stores it, a slice at a time. */
export const importJob: JobKind<{ distinct: boolean }, Checkpoint> = {
  writes: true,
  async run(job) {
    const { core, collection } = job;
    const checkpoint = job.checkpoint ?? (await firstCheckpoint(job));
    const plan = await ImportPlan.begin(core, collection, checkpoint.distinctSet);
    const spool = await Spool.create();
    try {
      const ends = await cleanAll(job, plan, spool, checkpoint.nextRow);
      job.progress(CLEANED, "matching");
      const onProgress = (share: number) => job.progress(CLEANED + (PLANNED - CLEANED) * share);
      // Rows that are stored already were resolved under the model that this job fitted, so it stays.
      const training = (await plan.resolve({ mayTrain: !job.checkpoint, onProgress })) ?? checkpoint.training;

      const mayUpdate = (await collection.head()).recordCount > 0;
      for await (const slice of parked(spool, ends)) {
        job.progress(PLANNED + ((1 - PLANNED) * (slice.firstRow - 1)) / (job.file?.rows ?? 1), "storing");
        await commit(job, plan, slice, { ...checkpoint, training }, mayUpdate);
      }
      return training === undefined ? undefined : { training };
    } finally {
      await spool.close();
    }
  },
};
