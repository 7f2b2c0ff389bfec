import type { MemoryIndex } from "../candidates/memory-index.js";
import { type IndexedRecord, indexedRecordOf } from "../candidates/neighbourhood.js";
import { loadInto } from "../candidates/stored-records.js";
import type { Collection } from "../collections/collection.js";
import { keysOf } from "../match/keys.js";
import { entitiesHolding } from "../match/nominate.js";
import type { Head } from "./revision.js";

const RECORDS_PER_LOOK_UP = 250;

const withoutText = (record: IndexedRecord) => ({ ...record, id: "", record: "" });

/** Copies the features of a collection's records, up to the head's last, into a private index. */
export function copyMaster(into: MemoryIndex, { database, id }: Collection, head: Head): Promise<void> {
  return loadInto(into, database, { collectionId: id, generation: head.generation }, head.lastRecord, withoutText);
}

/** Copies only the entities that share a key with some records of the private index. */
export async function copyNeighbours(
  into: MemoryIndex,
  collection: Collection,
  head: Head,
  records: Int32Array,
): Promise<void> {
  for (let at = 0; at < records.length; at += RECORDS_PER_LOOK_UP) {
    const keys = [...records.subarray(at, at + RECORDS_PER_LOOK_UP)].flatMap((record) =>
      keysOf(into.featuresOf(record)),
    );
    const view = await collection.index.forWrite(collection.database, { keys });
    const entities = new Set<number>();
    for (const key of keys) for (const entity of entitiesHolding(view, key)) entities.add(entity);
    for (const member of [...entities].flatMap((entity) => view.membersOf(entity))) {
      if (member <= head.lastRecord && !into.has(member)) into.put(withoutText(indexedRecordOf(view, member)));
    }
    await new Promise(setImmediate);
  }
}
