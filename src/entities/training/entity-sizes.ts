import { sql } from "drizzle-orm";
import type { Collection } from "../../collections/collection.js";
import { uidOf } from "../../store/columns.js";
import { entityIdIn } from "../rows.js";

const ENTITIES_PER_READ = 10_000;

/** How many entities have each number of records, smallest first. A very large one is often a false merge. */
export async function countEntitySizes(collection: Collection) {
  const { id, lastEntity } = await collection.head();
  const sizes = new Map<number, { records: number; entities: number; exampleId: string }>();
  for (let after = 0; after < lastEntity; after += ENTITIES_PER_READ) {
    const rows = await collection.database.rows<{ records: number; entities: number; entityUid: number }>(sql`
      select size as records, count(*) as entities, min(entity_uid) as "entityUid" from (
        select entity_uid, count(*) as size from records
        where entity_uid > ${uidOf(id, after)}::bigint and entity_uid <= ${uidOf(id, after + ENTITIES_PER_READ)}::bigint
        group by entity_uid
      ) as sizes group by size`);
    for (const row of rows) {
      const size = sizes.get(row.records) ?? { records: row.records, entities: 0, exampleId: entityIdIn(row) };
      size.entities += row.entities;
      sizes.set(row.records, size);
    }
  }
  return { sizes: [...sizes.values()].sort((a, b) => a.records - b.records) };
}
