import { type SQL, sql } from "drizzle-orm";
import { type RecordRow, recordFeatures, records } from "../master/tables.js";
import type { Constraints, Features } from "../match/master-view.js";
import { numberOf, uidOf } from "../store/columns.js";
import { numberList, type Session } from "../store/session.js";
import type { IndexScope } from "./candidate-index.js";
import type { MemoryIndex } from "./memory-index.js";
import type { IndexedRecord } from "./neighbourhood.js";

const PAGE_RECORDS = 2500;
const KEY_RANGE = 2 ** 48;
const SALT_STEP = 2_654_435_761;

const { uid, entityUid, id, record, distinctSet, sameAs, differentFrom } = records;
const INDEXED_COLUMNS = { uid, entityUid, id, record, distinctSet, sameAs, differentFrom };
type IndexedRow = Pick<RecordRow, keyof typeof INDEXED_COLUMNS>;

/** Keys as the database holds them. Salting by generation lets one index serve every collection with no other filter. */
export const saltedKeys = (generation: number, keys: readonly number[]) =>
  keys.map((key) => (key + generation * SALT_STEP) % KEY_RANGE);

export function constraintsIn({ distinctSet, sameAs, differentFrom }: IndexedRow): Constraints | undefined {
  if (distinctSet === 0 && !sameAs && !differentFrom) return undefined;
  return { distinctSet, same: sameAs ?? [], different: differentFrom ?? [] };
}

export function indexedRecordIn(row: IndexedRow, features: Features): IndexedRecord {
  const { uid, entityUid, id, record } = row;
  return { number: numberOf(uid), entity: numberOf(entityUid), features, constraints: constraintsIn(row), id, record };
}

/** What to add to a record's uid to get its features' uid. */
export const featuresOffsetOf = ({ collectionId, generation }: IndexScope) =>
  sql`${uidOf(generation - collectionId, 0)}::bigint`;

export const uidList = (scope: number, numbers: readonly number[]) =>
  numberList(numbers.map((number) => uidOf(scope, number)));

/** The records `r` that meet a condition, with their features. */
export async function selectIndexed(session: Session, scope: IndexScope, where: SQL): Promise<IndexedRecord[]> {
  const rows = await session.rows<IndexedRow & { features: Features | null }>(sql`
    select r.uid, r.entity_uid as "entityUid", r.id, r.record,
      r.distinct_set as "distinctSet", r.same_as as "sameAs", r.different_from as "differentFrom",
      (select f.features from record_features f where f.uid = r.uid + ${featuresOffsetOf(scope)}) as features
    from records r where ${where}`);
  // A plain view, since the scorer is slower when it meets two kinds of array.
  return rows.flatMap((row) => (row.features ? [indexedRecordIn(row, new Uint8Array(row.features))] : []));
}

async function readPage(session: Session, scope: IndexScope, after: number): Promise<IndexedRecord[]> {
  const page = (column: typeof uid | typeof recordFeatures.uid, owner: number) =>
    sql`${column} between ${uidOf(owner, after + 1)} and ${uidOf(owner, after + PAGE_RECORDS)}`;
  const [rows, featureRows] = await Promise.all([
    session.copyOut(INDEXED_COLUMNS, sql`${records} where ${page(uid, scope.collectionId)}`),
    session.copyOut(
      { uid: recordFeatures.uid, features: recordFeatures.features },
      sql`${recordFeatures} where ${page(recordFeatures.uid, scope.generation)}`,
    ),
  ]);
  const featuresByNumber = new Map(featureRows.map(({ uid, features }) => [numberOf(uid), features]));
  return rows.flatMap((row) => {
    const features = featuresByNumber.get(numberOf(row.uid));
    return features ? [indexedRecordIn(row, features)] : [];
  });
}

/** Loads a collection up to a record, a page at a time. Changes made meanwhile may or may not be in it. */
export async function loadInto(
  index: MemoryIndex,
  session: Session,
  scope: IndexScope,
  lastRecord: number,
  shape = (record: IndexedRecord) => record,
): Promise<void> {
  let next = readPage(session, scope, 0);
  for (let after = 0; after < lastRecord; after += PAGE_RECORDS) {
    const page = await next;
    // The database reads the next page while this one is indexed.
    if (after + PAGE_RECORDS < lastRecord) next = readPage(session, scope, after + PAGE_RECORDS);
    await new Promise(setImmediate);
    for (const record of page) if (record.number <= lastRecord) index.put(shape(record));
  }
  await next;
}
