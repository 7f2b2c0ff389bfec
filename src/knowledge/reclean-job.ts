import { sql } from "drizzle-orm";
import { IMPORT_SLICE_ROWS } from "../batch/run-batch.js";
import type { JobKind } from "../jobs/job-run.js";
import { pagesOfRecords } from "../master/records.js";
import type { Revision } from "../master/revision.js";
import type { Cause } from "../master/save-revision.js";
import { type RecordRow, records, seenAtOf } from "../master/tables.js";
import { numberOf } from "../store/columns.js";
import { numberList, type Session, textList } from "../store/session.js";
import recleanTask, { type Recleaned } from "./reclean-task.js";

/** Every record up to the number `after` is done. */
type Checkpoint = { after: number; records: number; changed: number };

/** Nobody has seen these people again, so their records must not come to win survivorship as the most recent. */
async function restoreUpdateTimes(session: Session, rows: RecordRow[]): Promise<void> {
  const uids = numberList(rows.map(({ uid }) => uid));
  const times = textList(rows.map(({ updatedAt }) => updatedAt.toISOString()));
  await session.orm
    .update(records)
    .set({ updatedAt: sql`(${times})[array_position(${uids}, ${records.uid})]::timestamptz` })
    .where(sql`${records.uid} = any(${uids})`);
}

/** A record that has been written since it was read has already been cleaned afresh. Returns how many were replaced. */
async function replaceAll(revision: Revision, recleaned: Recleaned[], cause: Cause): Promise<number> {
  const rows = await revision.rowsById(recleaned.map(({ id }) => id));
  const replaced: RecordRow[] = [];
  for (const { id, revision: read, storable } of recleaned) {
    const row = rows.get(id);
    if (row?.revision !== read) continue;
    revision.replace(row, storable, { observedAt: row.observedAt, seenAt: seenAtOf(row) }, cause);
    replaced.push(row);
  }
  await revision.settle();
  await restoreUpdateTimes(revision.session, replaced);
  return replaced.length;
}

/** Brings the stored records' cleaned values up to the knowledge base, settings and reference data now in use. */
export const recleanJob: JobKind<object, Checkpoint> = {
  writes: true,
  async run(job) {
    const { collection, work } = job;
    const done = job.checkpoint ?? { after: 0, records: 0, changed: 0 };
    const cause = { actor: job.actor.id, reason: job.id };
    const { recordCount } = await collection.head();
    const pages = work.each(pagesOfRecords(collection, done.after), async (rows) => ({
      rows,
      recleaned: await work.pool.run(recleanTask, work.spec, rows),
    }));

    for await (const { rows, recleaned } of pages) {
      while (recleaned.length > 0) {
        job.progress(done.records / recordCount, "cleaning");
        await collection.write(async (revision) => {
          done.changed += await replaceAll(revision, recleaned.splice(0, IMPORT_SLICE_ROWS), cause);
          await job.save({ checkpoint: done }, revision.session);
        });
      }
      done.records += rows.length;
      done.after = numberOf(rows.at(-1)?.uid ?? 0);
      job.progress(done.records / recordCount, "cleaning");
      await job.save({ checkpoint: done });
    }
    return { records: done.records, changed: done.changed };
  },
};
