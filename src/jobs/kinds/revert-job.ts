import { markOf } from "../../batch/id-hash.js";
import { linesIn } from "../../batch/slice.js";
import { isNewRecord } from "../../check/result.js";
import type { Revision } from "../../master/revision.js";
import type { Cause } from "../../master/save-revision.js";
import { numberOf } from "../../store/columns.js";
import type { JobKind } from "../job-run.js";
import { slicesFrom } from "../stored-slices.js";
import type { Undoable } from "./import-job.js";

/** `kept` counts the records that have been changed or deleted since, and were left as they are. */
type Counts = { deleted: number; restored: number; kept: number };

async function undo(revision: Revision, written: Undoable[], cause: Cause, counts: Counts): Promise<void> {
  const rows = await revision.rowsById(written.map(({ stored }) => stored.recordId));
  for (const { stored, number, wrote, replaced } of written) {
    const row = rows.get(stored.recordId);
    const isAsImported = row && numberOf(row.uid) === number && markOf(row.source) === wrote;
    if (isAsImported && isNewRecord(stored)) {
      revision.remove(row, "deleted", cause);
      counts.deleted += 1;
    } else if (isAsImported && replaced) {
      const observedAt = replaced.observedAt === undefined ? null : new Date(replaced.observedAt);
      const seenAt = new Date(replaced.seenAt);
      revision.replace(row, revision.engine.storableAgain(replaced), { observedAt, seenAt }, cause);
      counts.restored += 1;
    } else counts.kept += 1;
  }
  await revision.settle();
}

/** Deletes the records that an import created, and gives those that it replaced their former values. */
export const revertJob: JobKind<{ importId: string; rows: number }, { nextRow: number; counts: Counts }> = {
  writes: true,
  async run(job) {
    const { database } = job.core;
    const { importId, rows } = job.options;
    const { nextRow = 1, counts = { deleted: 0, restored: 0, kept: 0 } } = job.checkpoint ?? {};
    const cause = { actor: job.actor.id, reason: job.id };
    for await (const { firstRow, bytes } of slicesFrom(database, importId, "placed", nextRow)) {
      job.progress(firstRow / rows, "reverting");
      const written = linesIn<Undoable>(bytes).filter(
        ({ stored }) => isNewRecord(stored) || stored.outcome === "updated",
      );
      await job.collection.write(async (revision) => {
        await undo(revision, written, cause, counts);
        await job.save({ checkpoint: { nextRow: firstRow + 1, counts } }, revision.session);
      });
    }
    return counts;
  },
};
