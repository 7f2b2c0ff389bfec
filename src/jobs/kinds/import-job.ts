import { deserialize, serialize } from "node:v8";
import { Spool } from "../../batch/formats/spool.js";
import { markOf } from "../../batch/id-hash.js";
import { IMPORT_SLICE_ROWS } from "../../batch/run-batch.js";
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

/** The parked slices, as many at a time as one commit may hold. */
async function* parked(spool: Spool, ends: number[]): AsyncGenerator<CleanedSlice[]> {
  const slices: CleanedSlice[] = [];
  for (const [at, end] of ends.entries()) {
    const slice = deserialize(await spool.read(ends[at - 1] ?? 0, end));
    if (slices.push(slice) === SLICES_PER_COMMIT || at === ends.length - 1) yield slices.splice(0);
  }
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

/** Updates are outside the plan and are resolved under the lock, so where there are many each slice goes alone. */
function commitsOf(slices: CleanedSlice[], before: Map<string, Replaced>): CleanedSlice[][] {
  const isUpdate = ({ id, storable }: StorableRow) => before.has(id) && before.get(id)?.source !== storable.source;
  const updates = slices.flatMap(({ rows }) => rows.filter(isUpdate));
  return updates.length > IMPORT_SLICE_ROWS ? slices.map((slice) => [slice]) : [slices];
}

async function commit(
  job: ImportRun,
  plan: ImportPlan,
  slices: CleanedSlice[],
  before: Map<string, Replaced>,
  checkpoint: Checkpoint,
): Promise<void> {
  const { actor, system } = job.work.settings;
  const rows = slices.flatMap((slice) => slice.rows);
  const puts = rows.map(({ id, storable }) => ({ id, storable, actor, system, reason: job.id }));
  await plan.commit(puts, async ({ session }, { results }) => {
    const placed = placedOf(rows, results).map(({ row, stored, number, entity }, at): Undoable => {
      const replaced = stored.outcome === "updated" ? before.get(stored.recordId) : undefined;
      return { row, stored, number, entity, wrote: markOf(rows[at]?.storable.source ?? ""), replaced };
    });
    await job.save(await storedStep(slices, placed, checkpoint), session);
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
    const spool = await Spool.create();
    try {
      const ends = await cleanAll(job, plan, spool, checkpoint.nextRow);
      job.progress(CLEANED, "matching");
      const onProgress = (share: number) => job.progress(CLEANED + (PLANNED - CLEANED) * share);
      // Rows that are stored already were resolved under the model that this job fitted, so it stays.
      const training = (await plan.resolve({ mayTrain: !job.checkpoint, onProgress })) ?? checkpoint.training;

      const mayUpdate = (await collection.head()).recordCount > 0;
      for await (const slices of parked(spool, ends)) {
        const doneRows = (slices[0]?.firstRow ?? 1) - 1;
        job.progress(PLANNED + ((1 - PLANNED) * doneRows) / (job.file?.rows ?? 1), "storing");
        const rows = slices.flatMap((slice) => slice.rows);
        const before = mayUpdate ? await storedVersions(job, rows) : new Map();
        for (const some of commitsOf(slices, before))
          await commit(job, plan, some, before, { ...checkpoint, training });
      }
      return training === undefined ? undefined : { training };
    } finally {
      await spool.close();
    }
  },
};
