import { isWeak } from "./keys.js";
import { LOOSE, type MasterView } from "./master-view.js";

/** A key held by more entities than this nominates nothing, so an index may leave its holders out. */
export const MOST_ENTITIES_PER_KEY = 40;

/** Of an entity's many records under one key, only the latest are compared. */
const MOST_RECORDS_PER_ENTITY = 24;

/** The holders of one key: those in entities, and those that the resolver has yet to place. */
export type Holders = { placed: readonly number[]; loose: readonly number[] };

/** The holders of a common key. */
export const NOBODY: Holders = { placed: [], loose: [] };

function latestOfEachEntity(view: MasterView, records: number[]): number[] {
  const taken = new Map<number, number>();
  return records
    .sort((a, b) => b - a)
    .filter((record) => {
      const entity = view.entityOf(record);
      const count = (taken.get(entity) ?? 0) + 1;
      taken.set(entity, count);
      return count <= MOST_RECORDS_PER_ENTITY;
    });
}

/** The one rule for common keys. It counts entities, so a customer with 500 records is still found. */
export function holdersOf(view: MasterView, key: number): Holders {
  const placed: number[] = [];
  const loose: number[] = [];
  const entities: number[] = [];
  const mostLoose = isWeak(key) ? MOST_ENTITIES_PER_KEY : Infinity;
  const isCommon = () => entities.length > MOST_ENTITIES_PER_KEY || loose.length > mostLoose;
  view.eachHolder(key, (record) => {
    const entity = view.entityOf(record);
    (entity === LOOSE ? loose : placed).push(record);
    if (entity !== LOOSE && !entities.includes(entity)) entities.push(entity);
    return !isCommon();
  });
  if (isCommon()) return NOBODY;
  return { placed: placed.length > MOST_RECORDS_PER_ENTITY ? latestOfEachEntity(view, placed) : placed, loose };
}

/** The entities that hold a key, up to one more than the limit, which is enough to show that it is common. */
export function entitiesHolding(view: MasterView, key: number): Set<number> {
  const entities = new Set<number>();
  view.eachHolder(key, (record) => entities.add(view.entityOf(record)).size <= MOST_ENTITIES_PER_KEY);
  return entities;
}

/** The records in entities that share a telling key with a record. */
export function nominate(view: MasterView, keys: readonly number[]): Set<number> {
  const nominees = new Set<number>();
  for (const key of keys) for (const record of holdersOf(view, key).placed) nominees.add(record);
  return nominees;
}
