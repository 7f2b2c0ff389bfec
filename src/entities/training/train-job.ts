import { and, asc, sql } from "drizzle-orm";
import { Workbench } from "../../bulk/workbench.js";
import type { Collection } from "../../collections/collection.js";
import { adoptModel } from "../../collections/models.js";
import type { JobKind, JobRun } from "../../jobs/job-run.js";
import { copyMaster } from "../../master/copy-master.js";
import type { Head } from "../../master/revision.js";
import { possiblePairs } from "../../master/tables.js";
import { LOOSE } from "../../match/master-view.js";
import { inScope, numberOf } from "../../store/columns.js";
import type { Standing } from "./outdated.js";
import outdatedTask from "./outdated-task.js";

/** The job's report, and its checkpoint: after a crash the model is not fitted again. */
type Report = { fitted: boolean; note: string; modelVersion: number; recordsMoved: number };
type TrainRun = JobRun<{ fit: boolean }, Report>;

/** The share of the whole job at which each phase ends. */
const [FITTED, PLANNED] = [0.3, 0.7];
const PAIRS_PER_READ = 5000;
const RECORDS_PER_TURN = 20_000;
/** Entities are resolved on the thread that serves the forms, and under the lock, so only a few at a time. */
const ENTITIES_PER_COMMIT = 50;
const NOT_FITTED = { fitted: false, note: "No fit was asked for: the model in use stays." };

async function queuedPairs({ database, id }: Collection): Promise<Standing["possible"]> {
  const { aUid, bUid } = possiblePairs;
  const pairs: Standing["possible"] = { a: [], b: [] };
  for (let last: { aUid: number; bUid: number } | undefined; ; ) {
    const page: NonNullable<typeof last>[] = await database.orm
      .select({ aUid, bUid })
      .from(possiblePairs)
      .where(and(inScope(aUid, id), last && sql`(${aUid}, ${bUid}) > (${last.aUid}::bigint, ${last.bUid}::bigint)`))
      .orderBy(asc(aUid), asc(bUid))
      .limit(PAIRS_PER_READ);
    for (const pair of page) {
      pairs.a.push(numberOf(pair.aUid));
      pairs.b.push(numberOf(pair.bUid));
    }
    last = page.at(-1);
    if (!last) return pairs;
  }
}

/** Copies the master to the bench with every record loose, and returns how it stood. */
async function layOut(bench: Workbench, collection: Collection, head: Head): Promise<Standing> {
  await copyMaster(bench.index, collection, head);
  const records = bench.index.numbers();
  const entityOf = new Int32Array(head.lastRecord + 1);
  for (const [i, record] of records.entries()) {
    entityOf[record] = bench.index.entityOf(record);
    bench.index.setEntity(record, LOOSE);
    if (i % RECORDS_PER_TURN === 0) await new Promise(setImmediate);
  }
  return { records, entityOf, possible: await queuedPairs(collection) };
}

async function fitModel({ core, collection }: TrainRun, bench: Workbench, head: Head) {
  const { spec, policy } = collection.engine;
  const training = await bench.train(spec.indexing.settings.kind, policy);
  const wasAdopted = await adoptModel(core.collections, collection, training, head);
  const note = wasAdopted ? training.note : `${training.note} The model in use stays.`;
  return { fitted: training.fitted && wasAdopted, note };
}

function* commitsOf(tangles: number[][]): Generator<{ entities: number[]; share: number }> {
  let entities: number[] = [];
  for (const [i, tangle] of tangles.entries()) {
    entities = entities.concat(tangle);
    if (entities.length < ENTITIES_PER_COMMIT && i < tangles.length - 1) continue;
    yield { entities, share: i / tangles.length };
    entities = [];
  }
}

/** The plan only says where to look. Each entity is resolved under the lock, so writes and decisions made since count. */
async function resolveAgain(job: TrainRun, tangles: number[][], report: Report): Promise<void> {
  const cause = { actor: job.actor.id, reason: job.id };
  for (const { entities, share } of commitsOf(tangles)) {
    job.progress(PLANNED + (1 - PLANNED) * share, "resolving");
    await job.collection.write(async (revision) => {
      for (const entity of entities) revision.dissolve(entity);
      await revision.settle({ cause });
      report.recordsMoved += revision.committed?.moved.size ?? 0;
      await job.save({ checkpoint: report }, revision.session);
    });
  }
}

/** Fits the model, works out the entities that it gives, and resolves again those that stand otherwise. */
export const trainJob: JobKind<{ fit: boolean }, Report> = {
  writes: true,
  async run(job) {
    const { collection, core, options } = job;
    const bench = new Workbench(core.pool);
    const head = await collection.head();
    job.progress(0, "training");
    const standing = await layOut(bench, collection, head);
    const outcome = job.checkpoint ?? (options.fit ? await fitModel(job, bench, head) : NOT_FITTED);
    const { spec, policy } = collection.engine;
    const report = { recordsMoved: 0, ...outcome, modelVersion: spec.modelVersion };
    await job.save({ checkpoint: report });

    const plan = await bench.resolve(standing.records, spec.model, policy, (done) =>
      job.progress(FITTED + ((PLANNED - FITTED) * done) / standing.records.length, "matching"),
    );
    await resolveAgain(job, await core.pool.run(outdatedTask, standing, plan), report);
    return report;
  },
};
