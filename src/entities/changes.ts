import { and, asc, desc, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Collection } from "../collections/collection.js";
import { entityIdOf } from "../master/ids.js";
import { CHANGE_KINDS, type ChangeRow, changes } from "../master/tables.js";
import { Problem } from "../problem.js";
import { inScope, numberOf, uidOf } from "../store/columns.js";
import { numberList, type Session } from "../store/session.js";
import { type PageQuery, pageOf } from "./paging.js";
import { entityIdIn, requireMembers } from "./rows.js";

export const Change = z
  .object({
    cursor: z.string().meta({ description: "Its place in the feed.", example: "412" }),
    kind: z.enum(CHANGE_KINDS).meta({ description: "New kinds may appear." }),
    recordId: z.string().nullable().meta({ description: "Null once the record is erased.", example: "pos:88" }),
    entityId: z.string().meta({ example: "E17" }),
    formerEntityId: z.string().nullable().meta({ description: "Where a merged or split record was.", example: "E31" }),
    at: z.iso.datetime(),
    actor: z.string().meta({ description: "The id of the key that caused it." }),
    reason: z.string().meta({ example: "decision D411" }),
    modelVersion: z.int(),
  })
  .meta({ id: "Change" });
export type Change = z.infer<typeof Change>;

function changeOf(row: ChangeRow): Change {
  const { uid, kind, recordId, formerEntityUid, at, actor, reason, modelVersion } = row;
  return {
    cursor: String(numberOf(uid)),
    kind,
    recordId,
    entityId: entityIdIn(row),
    formerEntityId: formerEntityUid === null ? null : entityIdOf(numberOf(formerEntityUid)),
    at: at.toISOString(),
    actor,
    reason,
    modelVersion,
  };
}

/** The changes after a cursor, in the order of their commits and with none left out. */
export async function readFeed(collection: Collection, { cursor = "0", limit }: PageQuery) {
  const { lastChange } = await collection.head();
  const after = cursor === "now" ? lastChange : Number(cursor);
  if (after > lastChange) {
    const detail = `The feed ends at ${lastChange}: this cursor is another collection's, or from before a restore.`;
    throw new Problem("conflict", detail);
  }
  const rows = await collection.database.orm
    .select()
    .from(changes)
    .where(inScope(changes.uid, collection.id, after))
    .orderBy(asc(changes.uid))
    .limit(limit);
  const reached = numberOf(rows.at(-1)?.uid ?? after);
  return { changes: rows.map(changeOf), cursor: String(reached), hasMore: reached < lastChange };
}

export const isInAny = (entityUids: Iterable<number>) => sql`${changes.entityUid} = any(${numberList(entityUids)})`;

/** Some entities, and those that the records of the changes that fit `through` came from, however far back. */
export async function withFormerEntities(session: Session, entityUids: number[], through: SQL): Promise<Set<number>> {
  const found = new Set(entityUids);
  for (let latest = entityUids; latest.length > 0; ) {
    const rows = await session.orm
      .selectDistinct({ former: changes.formerEntityUid })
      .from(changes)
      .where(and(isInAny(latest), through));
    latest = rows.flatMap(({ former }) => (former === null || found.has(former) ? [] : [former]));
    for (const former of latest) found.add(former);
  }
  return found;
}

/** An entity and all that were merged into it. */
export const withPredecessors = (session: Session, entityUid: number) =>
  withFormerEntities(session, [entityUid], eq(changes.kind, "merged"));

/** Newest first: what happened in an entity and in those merged into it, and the records that left. */
export async function readHistory({ database, id }: Collection, entityId: string, { cursor, limit }: PageQuery) {
  const [{ entityUid }] = await requireMembers(database, id, entityId);
  const entities = await withPredecessors(database, entityUid);
  // Adding 0 keeps the planner from walking the whole log in order, in search of these few rows.
  const place = sql`${changes.uid} + 0`;
  const where = and(
    sql`(${isInAny(entities)} or ${changes.formerEntityUid} = any(${numberList(entities)}))`,
    cursor === undefined ? undefined : sql`${place} < ${uidOf(id, Number(cursor))}::bigint`,
  );
  const found = await database.orm
    .select()
    .from(changes)
    .where(where)
    .orderBy(desc(place))
    .limit(limit + 1);
  const { rows, next } = pageOf(found, limit, ({ uid }) => numberOf(uid));
  return { changes: rows.map(changeOf), next };
}
