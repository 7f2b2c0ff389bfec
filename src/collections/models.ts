import { isDeepStrictEqual } from "node:util";
import { and, eq, max } from "drizzle-orm";
import { builtInModel } from "../match/model.js";
import type { Training } from "../match/train.js";
import type { Collection } from "./collection.js";
import type { Collections } from "./collections.js";
import { collections, models } from "./tables.js";

/** Whether the model in use was fitted on the collection's own data. */
export async function isFitted({ database, id, engine }: Collection): Promise<boolean> {
  const inUse = and(eq(models.collectionId, id), eq(models.version, engine.spec.modelVersion));
  const [model] = await database.orm.select({ fitted: models.fitted }).from(models).where(inUse);
  return model?.fitted ?? false;
}

/**
 * Makes a training's model the collection's next version, and returns whether it did. It does not when nothing was
 * learned, when a failed fit would replace a good one, or when the features have been derived anew since.
 */
export async function adoptModel(
  all: Collections,
  collection: Collection,
  { model, fitted, note }: Training,
  trainedOn: { generation: number; recordCount: number },
): Promise<boolean> {
  if (!fitted && (isDeepStrictEqual(model, builtInModel(model.kind)) || (await isFitted(collection)))) return false;
  const collectionId = collection.id;
  const wasAdopted = await collection.write(async ({ session: { orm }, head }) => {
    if (head.generation !== trainedOn.generation) return false;
    const [latest] = await orm
      .select({ version: max(models.version) })
      .from(models)
      .where(eq(models.collectionId, collectionId));
    const version = (latest?.version ?? 0) + 1;
    await orm.insert(models).values({ collectionId, version, model, fitted, note, recordCount: trainedOn.recordCount });
    await orm.update(collections).set({ modelVersion: version }).where(eq(collections.id, collectionId));
    return true;
  });
  await all.changed();
  return wasAdopted;
}
