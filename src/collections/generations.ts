import { and, eq, isNull, lt, ne, sql } from "drizzle-orm";
import { uidList } from "../candidates/stored-records.js";
import type { EngineSpec } from "../check/engine.js";
import { type Indexing, indexingOf } from "../check/indexing.js";
import { touchedSince } from "../master/change-log.js";
import { pagesOfRecords } from "../master/records.js";
import { recordFeatures, records } from "../master/tables.js";
import { inScope } from "../store/columns.js";
import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import type { Pool } from "../threads/pool.js";
import type { Collection } from "./collection.js";
import deriveFeatures from "./derive-features.js";
import { collections, generations } from "./tables.js";

/** Long enough for every replica to have heard of the swap. */
const RETIRED_KEPT_MS = 30_000;
/** So many are left to be derived under the lock. */
const FEW_CHANGES = 200;
/** Writes may come as fast as they are followed. */
const MOST_ROUNDS = 10;

/** Under the lock, a task must not queue for a worker that is training. */
const runHere: Pool["run"] = async (task, context, input) => task.run(context, input);

export async function createGeneration(session: Session, collectionId: number, indexing: Indexing): Promise<number> {
  const [created] = await session.orm
    .insert(generations)
    .values({ collectionId, indexing })
    .returning({ id: generations.id });
  if (!created) throw new Error("The generation was not created");
  return created.id;
}

export async function retireGenerations(session: Session, collectionId: number, except = 0): Promise<void> {
  await session.orm
    .update(generations)
    .set({ retiredAt: new Date() })
    .where(and(eq(generations.collectionId, collectionId), ne(generations.id, except), isNull(generations.retiredAt)));
}

/** Derives again the records written after a place in the log. Returns the place reached. */
async function follow(
  session: Session,
  run: Pool["run"],
  collectionId: number,
  spec: EngineSpec,
  after: number,
): Promise<number> {
  let lastChange = after;
  for await (const touched of touchedSince(session, collectionId, after)) {
    const rows = await session.orm
      .select({ uid: records.uid, source: records.source, options: records.options })
      .from(records)
      .where(sql`${records.uid} = any(${uidList(collectionId, touched.records)})`);
    await session.orm
      .delete(recordFeatures)
      .where(sql`${recordFeatures.uid} = any(${uidList(spec.generation, touched.records)})`);
    await session.copyIn(recordFeatures, await run(deriveFeatures, spec, rows));
    lastChange = touched.lastChange;
  }
  return lastChange;
}

/**
 * Derives every record's features under the collection's present settings, beside those in use, and then swaps.
 * Until then matching goes on under the old settings, so a new synonym never hides a stored duplicate.
 */
export async function buildNextGeneration(
  collection: Collection,
  pool: Pool,
  goOn: () => Promise<boolean>,
): Promise<void> {
  const { database, id } = collection;
  const old = collection.engine.spec;
  const indexing = indexingOf(old.cleaning);
  const spec = { ...old, indexing, generation: await createGeneration(database, id, indexing) };
  const { lastChange } = await collection.head();
  for await (const rows of pool.map(deriveFeatures, spec, pagesOfRecords(collection))) {
    if (!(await goOn())) return;
    await database.copyIn(recordFeatures, rows);
  }
  let followed = lastChange;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (!(await goOn())) return;
    if ((await collection.head()).lastChange - followed <= FEW_CHANGES) break;
    followed = await follow(database, pool.run.bind(pool), id, spec, followed);
  }

  await database.transaction(async (session) => {
    const head = await collection.lock(session);
    if (head.generation !== old.generation) return retireGenerations(session, id, head.generation);
    await follow(session, runHere, id, spec, followed);
    const keepsModel =
      indexing.settings.kind === old.indexing.settings.kind &&
      indexing.featuresVersion === old.indexing.featuresVersion;
    await session.orm
      .update(collections)
      .set({ generation: spec.generation, modelVersion: keepsModel ? head.modelVersion : 0 })
      .where(eq(collections.id, id));
    await session.orm.update(generations).set({ retiredAt: null }).where(eq(generations.id, spec.generation));
    await retireGenerations(session, id, spec.generation);
  });
}

export async function dropRetiredGenerations(
  database: Database,
  dropElsewhere?: (generation: number) => Promise<void>,
): Promise<void> {
  const due = lt(generations.retiredAt, new Date(Date.now() - RETIRED_KEPT_MS));
  for (const { id } of await database.orm.select({ id: generations.id }).from(generations).where(due)) {
    await database.orm.delete(recordFeatures).where(inScope(recordFeatures.uid, id));
    await dropElsewhere?.(id);
    await database.orm.delete(generations).where(eq(generations.id, id));
  }
}
