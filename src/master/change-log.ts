import { asc } from "drizzle-orm";
import { inScope, numberOf } from "../store/columns.js";
import type { Session } from "../store/session.js";
import { changes } from "./tables.js";

/** What a stretch of the change log touched. */
export type Touched = { records: number[]; entities: number[]; lastChange: number };

const PAGE_CHANGES = 5000;

/** The next stretch of a collection's log, or nothing at its end. */
export async function touchedAfter(
  session: Session,
  collectionId: number,
  after: number,
  mostChanges = PAGE_CHANGES,
): Promise<Touched | undefined> {
  const rows = await session.orm
    .select({ uid: changes.uid, record: changes.recordNumber, to: changes.entityUid, from: changes.formerEntityUid })
    .from(changes)
    .where(inScope(changes.uid, collectionId, after))
    .orderBy(asc(changes.uid))
    .limit(mostChanges);
  const last = rows.at(-1);
  if (!last) return undefined;
  return {
    records: [...new Set(rows.map(({ record }) => record))],
    entities: [...new Set(rows.flatMap(({ to, from }) => [numberOf(to), numberOf(from ?? to)]))],
    lastChange: numberOf(last.uid),
  };
}

/** Every stretch from a place in the log to its end. */
export async function* touchedSince(session: Session, collectionId: number, after: number): AsyncGenerator<Touched> {
  let touched = await touchedAfter(session, collectionId, after);
  for (; touched; touched = await touchedAfter(session, collectionId, touched.lastChange)) yield touched;
}
