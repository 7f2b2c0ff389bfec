import { setTimeout as sleep } from "node:timers/promises";
import { and, desc, eq, inArray, isNull, ne, or, sql } from "drizzle-orm";
import { type Actor, hasRole } from "../access/grant.js";
import { withGoldenIfAsked } from "../batch/append-golden.js";
import { render } from "../batch/render.js";
import type { BatchMode } from "../batch/run-batch.js";
import type { View } from "../batch/tasks/render-slice.js";
import { requireWritable, type Upload } from "../batch/upload.js";
import type { Collection } from "../collections/collection.js";
import { idempotencyOf } from "../master/replies.js";
import { Problem } from "../problem.js";
import type { Core } from "../services.js";
import { textList } from "../store/session.js";
import { type Repeating, repeat } from "../threads/repeat.js";
import { enqueueFile, newJob, releaseKeyOf } from "./enqueue.js";
import { dropExpired, dropJob, ending } from "./expiry.js";
import { sliceWorkOf } from "./job-run.js";
import { type Job, jobOf } from "./job-view.js";
import { JOB_KINDS, type KindName, kindOf, type OptionsOf } from "./kinds.js";
import { hasRowResults, resultsFrom } from "./results.js";
import { Runner } from "./runner.js";
import { type Forgotten, scrubJobs } from "./scrub.js";
import { type JobRow, jobs } from "./tables.js";

const SWEEP_MS = 60_000;
const WAIT_MS = { first: 10, most: 250 };

export type JobFilter = { collection?: string; state?: Job["state"]; kind?: string; before?: string; limit: number };
export type JobResult = { report: object } | { chunks: AsyncIterable<Uint8Array>; notes: string[] };

const isUnderWay = ({ state }: JobRow) => state === "queued" || state === "running";

/** A result shows the master as its owner may see it, so below steward a key sees only its own jobs. */
const isVisibleTo = (actor: Actor) =>
  and(
    ne(jobs.state, "receiving"),
    hasRole(actor, "steward") ? undefined : eq(jobs.ownerKey, actor.id),
    actor.collections && sql`${jobs.collection} = any(${textList(actor.collections)})`,
  );

/** Long work, kept in the database so that it outlives its caller and its process. */
export class Jobs {
  private readonly runner: Runner;
  private readonly sweeping: Repeating;

  constructor(private readonly core: Core) {
    this.runner = new Runner(core);
    this.sweeping = repeat("Expiring jobs", SWEEP_MS, () => dropExpired(core.database));
  }

  /** Queues a job that needs no file. */
  async start<Name extends KindName>(collection: Collection, actor: Actor, kind: Name, options: OptionsOf<Name>) {
    const job = newJob(collection, actor, kind, options);
    await this.core.database.orm.insert(jobs).values({ ...job, state: "queued" });
    return this.announce(job.id, actor);
  }

  /** Queues a job on a file, and closes the file. */
  async submit<Name extends KindName>(
    upload: Upload,
    kind: Name,
    options: OptionsOf<Name>,
    key?: string,
  ): Promise<Job> {
    const { collection, actor, fingerprint, file } = upload;
    const idempotency = key ? idempotencyOf(actor, collection.id, key, [kind, options, fingerprint]) : undefined;
    const job = newJob(collection, actor, kind, options);
    return this.announce(
      await enqueueFile(this.core.database, upload, job, idempotency).finally(() => file.close()),
      actor,
    );
  }

  /** Runs a batch once for its key, waits for it, and gives its results. */
  async batchOnce(upload: Upload, mode: BatchMode, key: string, view: View): Promise<AsyncIterable<Uint8Array>> {
    await requireWritable(upload, view);
    const { id } = await this.submit(upload, "batch", { mode }, key);
    let row = await this.find(id, upload.actor);
    for (let pause = WAIT_MS.first; isUnderWay(row); pause = Math.min(pause * 2, WAIT_MS.most)) {
      await sleep(pause);
      row = await this.find(id, upload.actor);
    }
    if (row.state === "done") return this.rowResults(row, upload.actor, view);
    await releaseKeyOf(this.core.database, id);
    throw new Problem("internal", `The batch was not finished. ${row.error ?? "It was cancelled."}`);
  }

  async get(id: string, actor: Actor): Promise<Job> {
    return jobOf(await this.find(id, actor));
  }

  /** Newest first. `before` is the id of the last job of the page before. */
  async list(actor: Actor, { collection, state, kind, before, limit }: JobFilter): Promise<Job[]> {
    const where = and(
      isVisibleTo(actor),
      kind ? eq(jobs.kind, kind) : ne(jobs.kind, "batch"),
      collection ? eq(jobs.collection, collection) : undefined,
      state && eq(jobs.state, state),
      before
        ? sql`(${jobs.createdAt}, ${jobs.id}) < (select created_at, id from jobs b where b.id = ${before})`
        : undefined,
    );
    const query = this.core.database.orm.select().from(jobs).where(where);
    return (await query.orderBy(desc(jobs.createdAt), desc(jobs.id)).limit(limit)).map(jobOf);
  }

  /** What a job has stored by then stays. A job that has ended is left as it is. */
  async cancel(id: string, actor: Actor): Promise<Job> {
    const row = await this.find(id, actor);
    const where = and(eq(jobs.id, id), inArray(jobs.state, ["queued", "running"]));
    await this.core.database.orm.update(jobs).set(ending("cancelled", row)).where(where);
    this.runner.stop(id);
    return this.get(id, actor);
  }

  /** Cancels a job, and deletes it with its file and result. */
  async delete(id: string, actor: Actor): Promise<void> {
    const { collection } = await this.find(id, actor);
    const reverts = await this.core.database.orm
      .select()
      .from(jobs)
      .where(and(inArray(jobs.state, ["queued", "running"]), eq(jobs.kind, "revert"), eq(jobs.collection, collection)));
    if (reverts.some(({ options }) => (options as OptionsOf<"revert">).importId === id)) {
      throw new Problem("conflict", "This import is being reverted. Wait for that job, or cancel it.");
    }
    await this.cancel(id, actor);
    await dropJob(this.core.database, id);
    await releaseKeyOf(this.core.database, id);
  }

  async revert(id: string, actor: Actor): Promise<Job> {
    const row = await this.ended(id, actor);
    if (row.kind !== "import")
      throw new Problem("conflict", `Only an import can be reverted; this job is a ${row.kind}.`);
    // Its record of what it did must outlast the revert.
    const expiresAt = sql`greatest(${jobs.expiresAt}, now() + interval '1 day')`;
    await this.core.database.orm.update(jobs).set({ expiresAt }).where(eq(jobs.id, id));
    const collection = await this.core.collections.get(row.collection, actor);
    return this.start(collection, actor, "revert", { importId: row.id, rows: row.file?.rows ?? 1 });
  }

  /** A job that failed or was cancelled gives the rows that it had finished. */
  async result(id: string, actor: Actor, view: View): Promise<JobResult> {
    const row = await this.ended(id, actor);
    if (hasRowResults(row)) return { chunks: await this.rowResults(row, actor, view), notes: row.file?.notes ?? [] };
    if (row.state !== "done") throw new Problem("conflict", `The job has no result: its state is ${row.state}.`);
    return { report: row.report ?? {} };
  }

  /** Removes erased records from uploads, results and stored batch replies. Erasure awaits it. */
  async forget(collectionId: number, erased: readonly Forgotten[]): Promise<void> {
    const { database } = this.core;
    const touched = await scrubJobs(database, collectionId, erased);
    const quoting = Object.keys(JOB_KINDS).filter((kind) => kindOf({ kind }).quotesValues);
    const mayQuoteThem = or(isNull(jobs.file), sql`${jobs.id} = any(${textList(touched)})`);
    const withdrawn = await database.orm
      .update(jobs)
      .set({ expiresAt: sql`least(${jobs.expiresAt}, now())` })
      .where(
        and(eq(jobs.collectionId, collectionId), inArray(jobs.kind, quoting), eq(jobs.hasExpired, false), mayQuoteThem),
      )
      .returning({ id: jobs.id });
    if (withdrawn.length > 0) await dropExpired(database);
  }

  async close(): Promise<void> {
    await Promise.all([this.runner.close(), this.sweeping.stop()]);
  }

  private async announce(id: string, actor: Actor): Promise<Job> {
    const job = await this.get(id, actor);
    this.runner.wake();
    return job;
  }

  private async find(id: string, actor: Actor): Promise<JobRow> {
    const [row] = await this.core.database.orm
      .select()
      .from(jobs)
      .where(and(eq(jobs.id, id), isVisibleTo(actor)));
    if (!row) throw new Problem("not-found", `There is no job ${id}.`);
    return row;
  }

  private async ended(id: string, actor: Actor): Promise<JobRow> {
    const row = await this.find(id, actor);
    if (isUnderWay(row)) throw new Problem("conflict", `The job is still ${row.state}. Wait until it has ended.`);
    if (row.hasExpired || (row.expiresAt && row.expiresAt <= new Date())) {
      throw new Problem("not-found", "The job's result has expired, or was withdrawn because of an erasure.");
    }
    return row;
  }

  private async rowResults(row: JobRow, actor: Actor, view: View): Promise<AsyncIterable<Uint8Array>> {
    const { database, pool, collections } = this.core;
    if (!row.file) throw new Error(`Job ${row.id} has no file`);
    const collection = await collections.get(row.collection, actor);
    const results = resultsFrom(database, sliceWorkOf(this.core, collection, row), row, view.from);
    return render(pool, row.file, view, withGoldenIfAsked({ collection, actor, pool }, view, results));
  }
}
