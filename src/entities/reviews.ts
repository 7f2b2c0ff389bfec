import { and, asc, type SQL, sql } from "drizzle-orm";
import type { Collection } from "../collections/collection.js";
import { possiblePairs, records } from "../master/tables.js";
import { inScope, numberOf, uidOf } from "../store/columns.js";
import type { Reader } from "./golden/read-golden.js";
import { type PageQuery, pageOf } from "./paging.js";
import { memberViewOf } from "./read-entity.js";
import { selectRecords } from "./rows.js";

/** Counting stops here, so that it stays quick however long the queue. */
export const MOST_COUNTED = 10_000;

/** Why two records that would match on their own are in the queue: their entities conflict, or one fits another too. */
const HELD_APART = { field: "entity", level: "held_apart" };

const { aUid, bUid } = possiblePairs;
const entityOf = (end: SQL) => sql`(select entity_uid from records where uid = ${end})`;
/** A third record may have joined the two since they were queued. */
const isOpenPair = (collectionId: number) =>
  sql`${inScope(aUid, collectionId)} and ${entityOf(sql`a_uid`)} <> ${entityOf(sql`b_uid`)}`;
const isFlagged = (collectionId: number, after = 0) =>
  sql`${inScope(records.uid, collectionId, after)} and ${records.verdict} <> 'accept'`;

export async function countReviews({ database, id }: Collection) {
  const counted = (from: SQL) => sql`(select count(*) from (select from ${from} limit ${MOST_COUNTED}) as some_rows)`;
  const [counts = { duplicates: 0, records: 0 }] = await database.rows<{ duplicates: number; records: number }>(sql`
    select ${counted(sql`${possiblePairs} where ${isOpenPair(id)}`)} as duplicates,
      ${counted(sql`${records} where ${isFlagged(id)}`)} as records`);
  return { ...counts, isCapped: Math.max(counts.duplicates, counts.records) === MOST_COUNTED };
}

/** Possible duplicates, oldest first, each scored afresh so that the evidence is that of the model in use. */
export async function listPossibleDuplicates(reader: Reader, { cursor = "0.0", limit }: PageQuery) {
  const { database, id, engine, index } = reader.collection;
  const [afterA, afterB] = cursor.split(".").map((number) => uidOf(id, Number(number)));
  const found = await database.orm
    .select()
    .from(possiblePairs)
    .where(and(sql`(${aUid}, ${bUid}) > (${afterA}::bigint, ${afterB}::bigint)`, isOpenPair(id)))
    .orderBy(asc(aUid), asc(bUid))
    .limit(limit + 1);
  const pairs = found.map((pair) => [numberOf(pair.aUid), numberOf(pair.bUid)] as const);
  const page = pageOf(pairs, limit, (pair) => pair.join("."));
  const rows = await selectRecords(database, id, page.rows.flat());
  const view = await index.forCheck({ records: [...rows.keys()] });

  const duplicates = page.rows.flatMap(([later, earlier]) => {
    const [a, b] = [rows.get(earlier), rows.get(later)];
    if (!a || !b || !view.has(earlier) || !view.has(later)) return [];
    const comparison = engine.scorer.explain(view.featuresOf(later), view.featuresOf(earlier), HELD_APART);
    return [{ ...comparison, records: [memberViewOf(reader, a), memberViewOf(reader, b)] }];
  });
  return { duplicates, next: page.next };
}

/** Records that were stored unattended without being accepted, oldest first, each checked afresh. */
export async function listFlaggedRecords(reader: Reader, { cursor = "0", limit }: PageQuery) {
  const { database, id, engine } = reader.collection;
  const found = await database.orm
    .select()
    .from(records)
    .where(isFlagged(id, Number(cursor)))
    .orderBy(asc(records.uid))
    .limit(limit + 1);
  const { rows, next } = pageOf(found, limit, ({ uid }) => numberOf(uid));
  const flagged = rows.map((row) => {
    const { fields, prompts } = engine.prepare(JSON.parse(row.source), JSON.parse(row.options ?? "{}")).cleaned;
    return { ...memberViewOf(reader, row), fields, prompts };
  });
  return { records: flagged, next };
}
