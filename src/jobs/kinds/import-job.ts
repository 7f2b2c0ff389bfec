import { deserialize, serialize } from "node:v8";
import { Spool } from "../../batch/formats/spool.js";
import { markOf } from "../../batch/id-hash.js";
import { IMPORT_SLICE_ROWS } from "../../batch/run-batch.js";
import { type Placed, placedOf } from "../../batch/store-slice.js";
import { ImportPlan, newDistinctSet } from "../../master/import-plan.js";
import { selectById } from "../../master/revision.js";
import { type RecordRow, seenAtOf } from "../../master/tables.js";
import { mapAhead } from "../../threads/map-ahead.js";
import type { JobKind, JobRun } from "../job-run.js";
import type { RowCheckpoint } from "./check-job.js";
import { type CleanedSlice, cleanedSlice, storedStep } from "./stored-step.js";

type Checkpoint = RowCheckpoint & { distinctSet: number; training?: string };
type ImportRun = JobRun<{ distinct: boolean }, Checkpoint>;

export type Replaced = Pick<RecordRow, "source" | "options"> & { observedAt?: number; seenAt: number };

/** With what it takes to undo it: a mark of the source that was stored, and what an update replaced. */
export type Undoable = Placed & { wrote: number; replaced?: Replaced };

/** The share of the whole job at which each phase ends. */
const CLEANED = 0.4;
const PLANNED = 0.55;
/** Few enough that a live write waits only briefly behind a commit. */
const SLICES_PER_COMMIT = 6;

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

/** Reads as many parked slices as one commit may hold. */
function unpark(spool: Spool, ends: number[], first: number): Promise<CleanedSlice[]> {
  const reads = ends.slice(first, first + SLICES_PER_COMMIT).map((end, i) => spool.read(ends[first + i - 1] ?? 0, end));
  return Promise.all(reads.map(async (bytes) => deserialize(await bytes)));
}

/** Updates are outside the plan and are resolved under the lock, so where there are many each slice goes alone. */
async function commitsOf({ core, collection }: ImportRun, slices: CleanedSlice[]): Promise<CleanedSlice[][]> {
  const sources = new Map(slices.flatMap(({ rows }) => rows.map(({ id, storable }) => [id, storable.source] as const)));
  const stored = await selectById(core.database, collection.id, [...sources.keys()]);
  const updates = stored.filter(({ id, source }) => source !== sources.get(id));
  return updates.length > IMPORT_SLICE_ROWS ? slices.map((slice) => [slice]) : [slices];
}

const replacedIn = (row: RecordRow): Replaced => ({
  source: row.source,
  options: row.options,
  observedAt: row.observedAt?.getTime(),
  seenAt: seenAtOf(row).getTime(),
});

async function commit(job: ImportRun, plan: ImportPlan, slices: CleanedSlice[], checkpoint: Checkpoint): Promise<void> {
  const { actor, system } = job.work.settings;
  const rows = slices.flatMap((slice) => slice.rows);
  const puts = rows.map(({ id, storable }) => ({ id, storable, actor, system, reason: job.id }));
  await plan.commit(puts, async ({ session }, { results, existing }) => {
    const placed = placedOf(rows, results).map(({ row, stored, number, entity }, at): Undoable => {
      const before = stored.outcome === "updated" ? existing.get(stored.recordId) : undefined;
      const wrote = markOf(rows[at]?.storable.source ?? "");
      return { row, stored, number, entity, wrote, replaced: before && replacedIn(before) };
    });
    await job.save(storedStep(slices, placed, checkpoint), session);
  });
}

async function firstCheckpoint(job: ImportRun): Promise<Checkpoint> {
  return { nextRow: 1, distinctSet: job.options.distinct ? await newDistinctSet(job.core.database) : 0 };
}

/** Cleans every row, trains if that is due, resolves the whole file, and only then stores it, in short transactions. */
export const importJob: JobKind<{ distinct: boolean }, Checkpoint> = {
  writes: true,
  async run(job) {
    const { core, collection } = job;
    const checkpoint = job.checkpoint ?? (await firstCheckpoint(job));
    const plan = await ImportPlan.begin(core, collection, checkpoint.distinctSet);
    plan.expect((job.file?.rows ?? 0) - checkpoint.nextRow + 1);
    const spool = await Spool.create();
    try {
      const ends = await cleanAll(job, plan, spool, checkpoint.nextRow);
      job.progress(CLEANED, "matching");
      const onProgress = (share: number) => job.progress(CLEANED + (PLANNED - CLEANED) * share);
      // Rows that are stored already were resolved under the model that this job fitted, so it stays.
      const training = (await plan.resolve({ mayTrain: !job.checkpoint, onProgress })) ?? checkpoint.training;

      // The next slices are read while the database writes these.
      const firsts = [...ends.keys()].filter((at) => at % SLICES_PER_COMMIT === 0);
      const ready = mapAhead(firsts, 1, async (first) => {
        const slices = await unpark(spool, ends, first);
        return plan.hasUpdates ? commitsOf(job, slices) : [slices];
      });
      for await (const commits of ready) {
        for (const slices of commits) {
          const doneRows = (slices[0]?.firstRow ?? 1) - 1;
          job.progress(PLANNED + ((1 - PLANNED) * doneRows) / (job.file?.rows ?? 1), "storing");
          await commit(job, plan, slices, { ...checkpoint, training });
        }
      }
      return training === undefined ? undefined : { training };
    } finally {
      await spool.close();
    }
  },
};
