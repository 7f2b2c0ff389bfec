import { asc, sql } from "drizzle-orm";
import { type Actor, hasRole } from "../../access/grant.js";
import { maskedTaxId, withMaskedTaxIds } from "../../access/tax-ids.js";
import type { Cleaner } from "../../check/cleaner.js";
import type { Collection } from "../../collections/collection.js";
import type { RecordRow } from "../../master/tables.js";
import { numberList, type Session } from "../../store/session.js";
import type { Pool } from "../../threads/pool.js";
import { type Members, selectMembers } from "../rows.js";
import { pins } from "../tables.js";
import { type EntityData, type GoldenRecord, goldenRecordOf } from "./golden-record.js";
import goldenTask from "./golden-task.js";

/** Who reads which collection, and the threads to do it on. */
export type Reader = { collection: Collection; actor: Actor; pool: Pool };

const TAX_ID = /(^|\.)taxId$/;
/** More records than this would hold up the checks that share the main thread. */
const MOST_RECORDS_IN_LINE = 50;

async function withPins(session: Session, entities: Members[]): Promise<EntityData[]> {
  const data = entities.map((members): EntityData => ({ members, pins: [] }));
  const byRecord = new Map(data.flatMap((entity) => entity.members.map(({ uid }) => [uid, entity] as const)));
  const where = sql`${pins.recordUid} = any(${numberList(byRecord.keys())})`;
  for (const pin of await session.orm.select().from(pins).where(where).orderBy(asc(pins.at))) {
    byRecord.get(pin.recordUid)?.pins.push(pin);
  }
  return data;
}

/** A note may survive from one record and repeat its tax id, while another record's is the golden one. */
function masked(entity: GoldenRecord, members: readonly RecordRow[], cleaner: Cleaner): GoldenRecord {
  const forms = members.map(({ record }) => JSON.parse(record));
  const fields = Object.entries(withMaskedTaxIds(entity.golden, cleaner, forms)).map(([field, value]) => [
    field,
    TAX_ID.test(field) ? maskedTaxId(String(value)) : value,
  ]);
  return { ...entity, golden: Object.fromEntries(fields) };
}

/** The golden record of each entity, as this key may read it. */
export async function goldenOfMembers(
  { collection, actor, pool }: Reader,
  entities: Members[],
): Promise<GoldenRecord[]> {
  const { database, engine } = collection;
  const data = await withPins(database, entities);
  const golden =
    entities.flat().length > MOST_RECORDS_IN_LINE
      ? await pool.run(goldenTask, engine.spec, data)
      : data.map((entity) => goldenRecordOf(entity, engine));
  return hasRole(actor, "steward")
    ? golden
    : golden.map((entity, i) => masked(entity, entities[i] ?? [], engine.cleaner));
}

/** The golden records of those of the entities that exist, in order. Ask for a page of them at a time. */
export async function goldenOfEntities(reader: Reader, entities: readonly number[]): Promise<GoldenRecord[]> {
  const { database, id } = reader.collection;
  return goldenOfMembers(reader, await selectMembers(database, id, entities));
}
