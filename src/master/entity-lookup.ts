import { asc, eq } from "drizzle-orm";
import { Problem } from "../problem.js";
import { uidOf } from "../store/columns.js";
import type { Session } from "../store/session.js";
import { entityNumberOf } from "./ids.js";
import { type RecordRow, records, retiredEntities } from "./tables.js";

/** An entity's records, oldest first. A retired id leads to its successor's. */
export async function findEntityRows(session: Session, collectionId: number, entityId: string): Promise<RecordRow[]> {
  const entity = entityNumberOf(entityId);
  let uid = entity === undefined ? undefined : uidOf(collectionId, entity);
  while (uid !== undefined) {
    const rows = await session.orm.select().from(records).where(eq(records.entityUid, uid)).orderBy(asc(records.uid));
    if (rows.length > 0) return rows;
    const [retired] = await session.orm.select().from(retiredEntities).where(eq(retiredEntities.uid, uid));
    uid = retired?.successorUid;
  }
  return [];
}

export const noSuchEntity = (entityId: string) => new Problem("not-found", `There is no entity ${entityId}.`);
