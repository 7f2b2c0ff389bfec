import { type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { entitiesHolding, MOST_ENTITIES_PER_KEY } from "../match/nominate.js";
import { inScope, uidOf } from "../store/columns.js";
import { numberList, type Session } from "../store/session.js";
import type { IndexScope, Wanted } from "./candidate-index.js";
import { DraftView } from "./draft-view.js";
import type { IndexedRecord } from "./neighbourhood.js";
import { featuresOffsetOf, saltedKeys, selectIndexed, uidList } from "./stored-records.js";

/** Holders that another index has named, and how far it had read the change log. */
export type Nominated = { records: number[]; lastChange: number };

export type Fetched = { view: DraftView; records: IndexedRecord[]; commonKeys: Set<number> };

const MOST_COMMON_KEYS = 100_000;
/** Deletions and merges can make a common key telling again. */
const COMMON_FOR_MS = 5 * 60_000;

/** A pending list would make writes quicker, but every look-up would have to read all of it. */
export async function indexKeysInDatabase(session: Session): Promise<void> {
  await session.lock("dq-firewall key index");
  const [{ isThere } = { isThere: false }] = await session.rows<{ isThere: boolean }>(
    sql`select to_regclass('record_features_by_key') is not null as "isThere"`,
  );
  if (isThere) return;
  await session.rows(
    sql`create index record_features_by_key on record_features using gin (keys) with (fastupdate = off)`,
  );
}

/** Fetches neighbourhoods from the database, each in one query. */
export class DatabaseKeys {
  private readonly common = new LRUCache<number, true>({
    maxSize: MOST_COMMON_KEYS,
    sizeCalculation: () => 1,
    ttl: COMMON_FOR_MS,
  });

  constructor(private readonly scope: IndexScope) {}

  /** The keys that are worth asking about. */
  telling(keys: readonly number[] = []): number[] {
    return [...new Set(keys)].filter((key) => !this.common.has(key));
  }

  async fetch(session: Session, wanted: Wanted, nominated?: Nominated): Promise<Fetched> {
    const { collectionId } = this.scope;
    const keys = this.telling(wanted.keys);
    const named = [...(wanted.records ?? []), ...(nominated?.records ?? [])];
    const entities = sql`
      select unnest(${uidList(collectionId, wanted.entities ?? [])})
      union select entity_uid from records where uid = any(${uidList(collectionId, named)})
      union ${nominated ? this.entitiesWrittenSince(nominated.lastChange, keys) : this.entitiesHolding(keys)}`;
    const where = sql`r.entity_uid = any(array(${entities})) and r.collection_id + 0 = ${collectionId}`;
    const records = await selectIndexed(session, this.scope, where);

    const asked = new Set(keys);
    const commonKeys = new Set(wanted.keys?.filter((key) => !asked.has(key)));
    const view = DraftView.of(records, commonKeys);
    if (records.length > MOST_ENTITIES_PER_KEY) this.noteCommon(view, keys);
    return { view, records, commonKeys };
  }

  private salted(keys: number[]): SQL {
    return numberList(saltedKeys(this.scope.generation, keys));
  }

  /** One entity more than the limit is enough to show that a key is common. */
  private entitiesHolding(keys: number[]): SQL {
    return sql`
      select held.entity_uid from unnest(${this.salted(keys)}) as key, lateral (
        select distinct (select entity_uid from records where uid = f.uid - ${featuresOffsetOf(this.scope)})
        from record_features f where f.keys @> array[key] limit ${sql.raw(String(MOST_ENTITIES_PER_KEY + 1))}
      ) as held`;
  }

  private entitiesWrittenSince(lastChange: number, keys: number[]): SQL {
    const { collectionId, generation } = this.scope;
    return sql`
      select (select entity_uid from records where uid = ${uidOf(collectionId, 0)}::bigint + record_number)
      from changes where ${inScope(sql`changes.uid`, collectionId, lastChange)} and (
        select keys from record_features where uid = ${uidOf(generation, 0)}::bigint + record_number
      ) && ${this.salted(keys)}`;
  }

  private noteCommon(view: DraftView, keys: number[]): void {
    for (const key of keys) {
      if (entitiesHolding(view, key).size > MOST_ENTITIES_PER_KEY) this.common.set(key, true);
    }
  }
}
