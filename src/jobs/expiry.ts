import { and, eq, inArray, lte, or, sql } from "drizzle-orm";
import type { Database } from "../store/database.js";
import { dropSlices } from "./stored-slices.js";
import { type JobRow, jobs, PARTS } from "./tables.js";

export const RESULT_DAYS = 7;
/** As long as an `Idempotency-Key` is remembered. A batch's results are its reply, so they stay this long too. */
const JOB_DAYS = 30;
/** After this, whoever was sending the file has died. */
const RECEIVING_DAYS = 1;

export const FINAL_STATES = ["done", "failed", "cancelled"] as const;

const days = (count: number) => sql`make_interval(days => ${count})`;

/** The changes that end a job. An erasure may already have set an earlier expiry. */
export function ending(state: (typeof FINAL_STATES)[number], { kind }: Pick<JobRow, "kind">) {
  const expiresAt = sql`coalesce(${jobs.expiresAt}, now() + ${days(kind === "batch" ? JOB_DAYS : RESULT_DAYS)})`;
  return { state, phase: null, expectedAt: null, erased: [], finishedAt: sql`now()`, expiresAt };
}

export async function dropJob(database: Database, id: string): Promise<void> {
  await dropSlices(database, id, PARTS);
  await database.orm.delete(jobs).where(eq(jobs.id, id));
}

/** Drops the files and results whose time is up, and later the jobs themselves. */
export async function dropExpired(database: Database): Promise<void> {
  const { orm } = database;
  const isDue = and(inArray(jobs.state, FINAL_STATES), eq(jobs.hasExpired, false), lte(jobs.expiresAt, sql`now()`));
  const due = await orm.select({ id: jobs.id }).from(jobs).where(isDue);
  for (const { id } of due) {
    await dropSlices(database, id, PARTS);
    await orm.update(jobs).set({ hasExpired: true, report: sql`null` }).where(eq(jobs.id, id));
  }

  const isOld = and(inArray(jobs.state, FINAL_STATES), lte(jobs.finishedAt, sql`now() - ${days(JOB_DAYS)}`));
  const isOrphan = and(eq(jobs.state, "receiving"), lte(jobs.createdAt, sql`now() - ${days(RECEIVING_DAYS)}`));
  for (const { id } of await orm.select({ id: jobs.id }).from(jobs).where(or(isOld, isOrphan)))
    await dropJob(database, id);

  // The embedded database has no autovacuum, and would never use the space again.
  if (due.length > 0 && !database.isShared) await database.rows(sql`vacuum jobs, job_slices`);
}
