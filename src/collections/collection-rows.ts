import { eq } from "drizzle-orm";
import { type Cleaning, indexingOf } from "../check/indexing.js";
import { changes, possiblePairs, records, replies, retiredEntities } from "../master/tables.js";
import { inScope } from "../store/columns.js";
import type { Database } from "../store/database.js";
import type { Collection } from "./collection.js";
import { createGeneration, retireGenerations } from "./generations.js";
import { collections, models } from "./tables.js";

/** Returns whether the collection was created. `onlyFirst` creates it only where there is no collection at all. */
export function saveCollection(
  database: Database,
  name: string,
  cleaning: Cleaning,
  { onlyFirst = false } = {},
): Promise<boolean> {
  const { settings } = cleaning;
  return database.transaction(async (session) => {
    const { orm } = session;
    await session.lock("dq-firewall collections");
    const there = onlyFirst
      ? await orm.select({ id: collections.id }).from(collections).limit(1)
      : await orm
          .update(collections)
          .set({ settings })
          .where(eq(collections.name, name))
          .returning({ id: collections.id });
    if (there.length > 0) return false;
    for (const { id } of await orm.insert(collections).values({ name, settings, generation: 0 }).returning()) {
      const generation = await createGeneration(session, id, indexingOf(cleaning));
      await orm.update(collections).set({ generation }).where(eq(collections.id, id));
    }
    return true;
  });
}

export function dropCollection(collection: Collection): Promise<void> {
  const { id } = collection;
  return collection.write(async ({ session }) => {
    const { orm } = session;
    await orm.delete(records).where(inScope(records.uid, id));
    await orm.delete(changes).where(inScope(changes.uid, id));
    await orm.delete(retiredEntities).where(inScope(retiredEntities.uid, id));
    await orm.delete(possiblePairs).where(inScope(possiblePairs.aUid, id));
    await orm.delete(replies).where(eq(replies.collectionId, id));
    await orm.delete(models).where(eq(models.collectionId, id));
    await orm.delete(collections).where(eq(collections.id, id));
    await retireGenerations(session, id);
  });
}
