import { sql } from "drizzle-orm";
import { type Session, textList } from "../store/session.js";
import { erasedIdHashOf } from "./ids.js";
import type { Head } from "./revision.js";
import { erasedIds } from "./tables.js";

export async function erasedAmong(session: Session, head: Head, ids: string[]): Promise<Set<string>> {
  if (!head.hasErasures || ids.length === 0) return new Set();
  const idsByHash = new Map(ids.map((id) => [erasedIdHashOf(head.id, id), id]));
  const where = sql`${erasedIds.hash} = any(${textList([...idsByHash.keys()])})`;
  const erased = await session.orm.select().from(erasedIds).where(where);
  return new Set(erased.flatMap(({ hash }) => idsByHash.get(hash) ?? []));
}
