import { and, eq, isNotNull } from "drizzle-orm";
import type { Forgotten } from "../../jobs/scrub.js";
import { findEntityRows, noSuchEntity } from "../../master/entity-lookup.js";
import { entityNumberOf } from "../../master/ids.js";
import { selectById } from "../../master/revision.js";
import { changes, type RecordRow } from "../../master/tables.js";
import { Problem } from "../../problem.js";
import { numberOf, uidOf } from "../../store/columns.js";
import type { Session } from "../../store/session.js";
import { isInAny, withPredecessors } from "../changes.js";

export type Trace = Forgotten & { number: number; entityUid: number };

/** What is to be erased: stored rows, and the traces of those and of records deleted earlier. */
export type Subject = { rows: RecordRow[]; traces: Trace[] };

const traceOf = (row: RecordRow): Trace => ({ ...row, number: numberOf(row.uid) });

/** An entity whose records have all been deleted can still be erased: its ids are in the log, and its values in replies. */
export async function findPerson(session: Session, collectionId: number, entityId: string): Promise<Subject> {
  const rows = await findEntityRows(session, collectionId, entityId);
  const entityUid = rows[0]?.entityUid ?? uidOf(collectionId, entityNumberOf(entityId) ?? 0);
  const entities = await withPredecessors(session, entityUid);
  const deleted = await session.orm
    .select({ id: changes.recordId, number: changes.recordNumber, entityUid: changes.entityUid })
    .from(changes)
    .where(and(isInAny(entities), eq(changes.kind, "deleted"), isNotNull(changes.recordId)));
  const traces = [...rows.map(traceOf), ...deleted.map((trace) => ({ ...trace, id: trace.id ?? "" }))];
  if (traces.length === 0) throw noSuchEntity(entityId);
  return { rows, traces };
}

export async function findRecord(session: Session, collectionId: number, id: string): Promise<Subject> {
  const rows = await selectById(session, collectionId, [id]);
  if (rows.length === 0) throw new Problem("not-found", `There is no record ${id}.`);
  return { rows, traces: rows.map(traceOf) };
}
