import { randomUUID } from "node:crypto";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { Problem } from "../problem.js";
import type { Core } from "../services.js";
import { isOutage } from "../store/outage.js";
import { textList } from "../store/session.js";
import { logFailure } from "../telemetry/log.js";
import { coalesced } from "../threads/mutex.js";
import { type Repeating, repeat } from "../threads/repeat.js";
import { ending } from "./expiry.js";
import { isHeld, JobRun } from "./job-run.js";
import { kindOf } from "./kinds.js";
import { dropSlices } from "./stored-slices.js";
import { type JobRow, jobs } from "./tables.js";

const POLL_MS = 1000;
const HEARTBEAT_MS = 500;
const LEASE = sql`now() + interval '15 seconds'`;
const MOST_AT_ONCE = 3;
/** A job that keeps killing its process must not keep the service down. */
const MOST_ATTEMPTS = 5;

/** Takes jobs from the database under a lease, and runs them in this process. */
export class Runner {
  private readonly running = new Map<string, { stopper: AbortController; ended: Promise<void> }>();
  private readonly polling: Repeating;
  private isClosed = false;

  private readonly takeWork = coalesced(async () => {
    while (!this.isClosed) {
      const row = await this.claim();
      if (!row) return;
      const stopper = new AbortController();
      const ended = this.attempt(row, stopper)
        .finally(() => this.running.delete(row.id))
        .then(
          () => this.wake(),
          (error) => logFailure("A job was left for later", error),
        );
      this.running.set(row.id, { stopper, ended });
    }
  });

  constructor(private readonly core: Core) {
    this.polling = repeat("Taking jobs", POLL_MS, this.takeWork);
  }

  /** Looks for work now. If that fails, the next poll says why. */
  wake(): void {
    this.takeWork().catch(() => undefined);
  }

  /** Stops a job's run sooner than its next heartbeat would, if it runs here. */
  stop(id: string): void {
    this.running.get(id)?.stopper.abort();
  }

  /** Hands the running jobs back, to be resumed from their checkpoints. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.polling.stop(), this.takeWork()]);
    for (const { stopper } of this.running.values()) stopper.abort();
    await Promise.all([...this.running.values()].map(({ ended }) => ended));
  }

  private async claim(): Promise<JobRow | undefined> {
    const { database } = this.core;
    // The embedded database has one process, so a running job that is not running here was cut off.
    const isAbandoned = database.isShared ? sql`j.lease_until < now()` : sql`true`;
    // A batch's caller is waiting on the line, so it does not queue.
    const hasRoom = this.running.size < MOST_AT_ONCE ? sql`true` : sql`j.kind = 'batch'`;
    const next = sql`
      select j.id from jobs j
      where j.state in ('queued', 'running') and (j.state = 'queued' or ${isAbandoned}) and ${hasRoom}
        and j.id <> all(${textList([...this.running.keys()])})
        and not (j.writes and exists (
          select from jobs other
          where other.state in ('queued', 'running') and other.collection_id = j.collection_id and other.writes
            and (other.state <> 'running', other.created_at, other.id) < (j.state <> 'running', j.created_at, j.id)))
      order by j.created_at limit 1 for update skip locked`;
    const [row] = await database.orm
      .update(jobs)
      .set({
        state: "running",
        holder: randomUUID(),
        leaseUntil: LEASE,
        attempts: sql`${jobs.attempts} + 1`,
        startedAt: sql`coalesce(${jobs.startedAt}, now())`,
      })
      .where(and(eq(jobs.id, sql`(${next})`), inArray(jobs.state, ["queued", "running"])))
      .returning();
    return row;
  }

  private async attempt(row: JobRow, stopper: AbortController): Promise<void> {
    try {
      if (row.attempts > MOST_ATTEMPTS) {
        throw new Problem("internal", `It was cut off ${MOST_ATTEMPTS} times in a row without getting further.`);
      }
      const report = await this.run(row, stopper);
      await this.finish(row, { ...ending("done", row), progress: 1, report });
    } catch (error) {
      if (stopper.signal.aborted) await this.update(row, { state: "queued", attempts: 0 });
      // The lease runs out, and the job is resumed once the database is back.
      else if (isOutage(error)) throw error;
      else await this.finish(row, { ...ending("failed", row), error: messageOf(error, row) });
    }
  }

  private async run(row: JobRow, stopper: AbortController): Promise<object | undefined> {
    const collection = await this.core.collections.get(row.collection, row.actor);
    const job = new JobRun(this.core, collection, row, stopper);
    const estimate = estimator();
    const heartbeat = repeat("A job's heartbeat", HEARTBEAT_MS, async () => {
      const progress = sql`greatest(${jobs.progress}, ${job.share})`;
      const isOurs = await this.update(row, {
        leaseUntil: LEASE,
        progress,
        phase: job.phase,
        expectedAt: estimate(job.share),
      });
      if (!isOurs) stopper.abort();
    });
    try {
      const kind = kindOf(row);
      const preface = await kind.before?.(job);
      const report = await kind.run(job);
      return preface ? { ...report, ...preface } : report;
    } finally {
      await heartbeat.stop();
    }
  }

  private async finish(row: JobRow, end: PgUpdateSetSource<typeof jobs>): Promise<void> {
    // A report's file stays, since erasure must be able to tell whom the report may quote.
    if ((await this.update(row, end)) && !kindOf(row).quotesValues)
      await dropSlices(this.core.database, row.id, ["input"]);
  }

  private async update(row: JobRow, changes: PgUpdateSetSource<typeof jobs>): Promise<boolean> {
    const held = await this.core.database.orm.update(jobs).set(changes).where(isHeld(row)).returning({ id: jobs.id });
    return held.length > 0;
  }
}

/** Projects the end from this run's pace, since a resumed run does not start at nothing. */
function estimator(): (share: number) => Date | null {
  let first: { at: number; share: number } | undefined;
  return (share) => {
    const now = Date.now();
    if (share > 0) first ??= { at: now, share };
    if (!first || share <= first.share) return null;
    return new Date(now + ((now - first.at) * (1 - share)) / (share - first.share));
  };
}

function messageOf(error: unknown, { id }: JobRow): string {
  if (error instanceof Problem) return error.message;
  logFailure("A job failed", error, { jobId: id });
  return `The failure is in the service's log under job ${id}.`;
}
