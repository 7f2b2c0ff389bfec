import { and, desc, eq, lt } from "drizzle-orm";
import { z } from "zod";
import type { Collection } from "../../collections/collection.js";
import type { Collections } from "../../collections/collections.js";
import { collections, models } from "../../collections/tables.js";
import { builtInModel, type Model } from "../../match/model.js";
import { Problem } from "../../problem.js";
import type { Session } from "../../store/session.js";
import { type PageQuery, pageOf } from "../paging.js";

export const ModelVersion = z
  .object({
    version: z.int().meta({ description: "0 is the built-in weights." }),
    inUse: z.boolean(),
    fitted: z.boolean().meta({ description: "False when it knows no more than which values are common." }),
    note: z.string(),
    recordCount: z.int().meta({ description: "How many records there were to learn from." }),
    createdAt: z.iso.datetime().nullable(),
  })
  .meta({ id: "ModelVersion" });
export type ModelVersion = z.infer<typeof ModelVersion>;

export const ModelWeights = z
  .object({
    version: z.int(),
    prior: z.number(),
    fields: z.array(
      z.object({
        field: z.string().meta({ example: "name.given" }),
        levels: z.array(z.object({ level: z.string(), m: z.number(), u: z.number(), weight: z.number() })),
      }),
    ),
  })
  .meta({ id: "ModelWeights", description: "Each level's share of duplicates (m) and of unrelated pairs (u)." });

const BUILT_IN = { version: 0, fitted: false, note: "The built-in weights.", recordCount: 0, createdAt: null };

async function requireModel(session: Session, { id, engine }: Collection, version: number): Promise<Model> {
  if (version === BUILT_IN.version) return builtInModel(engine.spec.indexing.settings.kind);
  const where = and(eq(models.collectionId, id), eq(models.version, version));
  const [row] = await session.orm.select({ model: models.model }).from(models).where(where);
  if (!row) throw new Problem("not-found", `There is no model version ${version}.`);
  return row.model;
}

/** Newest first, ending with the built-in weights. */
export async function listModels(collection: Collection, { cursor, limit }: PageQuery) {
  const { modelVersion } = await collection.head();
  const { version, fitted, note, recordCount, createdAt } = models;
  const isOlder = cursor === undefined ? undefined : lt(version, Math.min(Number(cursor), 2 ** 31 - 1));
  const stored = await collection.database.orm
    .select({ version, fitted, note, recordCount, createdAt })
    .from(models)
    .where(and(eq(models.collectionId, collection.id), isOlder))
    .orderBy(desc(version))
    .limit(limit + 1);
  const all = [...stored.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })), BUILT_IN];
  const { rows, next } = pageOf(all, limit, (row) => row.version);
  return { models: rows.map((row): ModelVersion => ({ ...row, inUse: row.version === modelVersion })), next };
}

export async function readModel(collection: Collection, version: number): Promise<z.infer<typeof ModelWeights>> {
  const { prior, weights } = await requireModel(collection.database, collection, version);
  const fields = Object.entries(weights).map(([field, levels]) => ({
    field,
    levels: Object.entries(levels).map(([level, { m, u }]) => ({ level, m, u, weight: Math.log2(m / u) })),
  }));
  return { version, prior, fields };
}

/** Checks and stores follow it at once. Existing entities stay as they are until a training job resolves them. */
export async function useModel(all: Collections, collection: Collection, version: number): Promise<void> {
  await collection.write(async ({ session, engine }) => {
    const { kind } = await requireModel(session, collection, version);
    if (kind !== engine.spec.indexing.settings.kind) {
      throw new Problem("conflict", `Version ${version} was trained while the collection's kind was ${kind}.`);
    }
    await session.orm.update(collections).set({ modelVersion: version }).where(eq(collections.id, collection.id));
  });
  await all.changed();
}
