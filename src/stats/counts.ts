import { and, eq, gte, lt, or, sql } from "drizzle-orm";
import { numberList, type Session, textList } from "../store/session.js";
import { GRAINS, secondsOf, startOf } from "./periods.js";
import { type CountRow, counts } from "./tables.js";

export type Count = Omit<CountRow, "grain" | "start">;

/** Adds at every grain in one statement. Rows are locked in order, so replicas cannot deadlock. */
export async function addCounts(session: Session, added: readonly Count[], now: Date): Promise<void> {
  if (added.length === 0) return;
  const grains = GRAINS.map(({ seconds }) => seconds);
  await session.rows(sql`
    insert into ${counts} (grain, start, collection_id, measure, key_id, value, count)
    select * from unnest(${numberList(grains)}, ${numberList(grains.map((grain) => startOf(now, grain)))}) as steps,
      unnest(
        ${numberList(added.map(({ collectionId }) => collectionId))},
        ${textList(added.map(({ measure }) => measure))},
        ${textList(added.map(({ keyId }) => keyId))},
        ${textList(added.map(({ value }) => value))},
        ${numberList(added.map(({ count }) => count))}
      ) as added
    order by 1, 2, 3, 4, 5, 6
    on conflict (collection_id, grain, start, measure, key_id, value)
    do update set count = ${counts.count} + excluded.count`);
}

export function selectCounts({ orm }: Session, collectionId: number, grain: number, from: number): Promise<CountRow[]> {
  return orm
    .select()
    .from(counts)
    .where(and(eq(counts.collectionId, collectionId), eq(counts.grain, grain), gte(counts.start, from)));
}

export async function dropOldCounts({ orm }: Session, now: Date): Promise<void> {
  const tooOld = GRAINS.map(({ seconds, keptSeconds }) =>
    and(eq(counts.grain, seconds), lt(counts.start, secondsOf(now) - keptSeconds)),
  );
  await orm.delete(counts).where(or(...tooOld));
}
