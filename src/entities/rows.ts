import { asc, sql } from "drizzle-orm";
import { uidList } from "../candidates/stored-records.js";
import { findEntityRows, noSuchEntity } from "../master/entity-lookup.js";
import { entityIdOf } from "../master/ids.js";
import { type RecordRow, records } from "../master/tables.js";
import { numberOf } from "../store/columns.js";
import type { Session } from "../store/session.js";

/** An entity's records, oldest first. */
export type Members = [RecordRow, ...RecordRow[]];

export const entityIdIn = ({ entityUid }: Pick<RecordRow, "entityUid">) => entityIdOf(numberOf(entityUid));

export async function requireMembers(session: Session, collectionId: number, entityId: string): Promise<Members> {
  const [first, ...rest] = await findEntityRows(session, collectionId, entityId);
  if (!first) throw noSuchEntity(entityId);
  return [first, ...rest];
}

/** Those of the records that exist, by number. */
export async function selectRecords(
  session: Session,
  collectionId: number,
  numbers: readonly number[],
): Promise<Map<number, RecordRow>> {
  const where = sql`${records.uid} = any(${uidList(collectionId, numbers)})`;
  const rows = await session.orm.select().from(records).where(where);
  return new Map(rows.map((row) => [numberOf(row.uid), row]));
}

/** The records of those of the entities that exist, in the entities' order. */
export async function selectMembers(
  session: Session,
  collectionId: number,
  entities: readonly number[],
): Promise<Members[]> {
  const where = sql`${records.entityUid} = any(${uidList(collectionId, entities)})`;
  const rows = await session.orm.select().from(records).where(where).orderBy(asc(records.entityUid));
  const members = new Map<number, Members>();
  for (const row of rows.sort((a, b) => a.uid - b.uid)) {
    const entity = numberOf(row.entityUid);
    if (!members.get(entity)?.push(row)) members.set(entity, [row]);
  }
  return [...new Set(entities)].flatMap((entity) => {
    const found = members.get(entity);
    return found ? [found] : [];
  });
}
