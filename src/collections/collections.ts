import { setTimeout as sleep } from "node:timers/promises";
import { and, eq } from "drizzle-orm";
import { type Actor, mayUse } from "../access/grant.js";
import type { CandidateIndex, IndexScope } from "../candidates/candidate-index.js";
import { mappingFault } from "../check/binding.js";
import { Engine, type EngineSpec } from "../check/engine.js";
import { type Cleaning, indexingOf } from "../check/indexing.js";
import { compileKnowledge } from "../knowledge/compile.js";
import type { KnowledgeBases } from "../knowledge/knowledge-bases.js";
import type { Head } from "../master/revision.js";
import { FEATURES_VERSION } from "../match/features.js";
import { builtInModel, type Model } from "../match/model.js";
import { Problem } from "../problem.js";
import type { ReferenceData } from "../reference/reference-data.js";
import type { Database } from "../store/database.js";
import { Lease } from "../store/leases.js";
import { logFailure } from "../telemetry/log.js";
import { coalesced } from "../threads/mutex.js";
import type { Pool } from "../threads/pool.js";
import { Collection, noSuchCollection } from "./collection.js";
import { dropCollection, saveCollection } from "./collection-rows.js";
import { buildNextGeneration } from "./generations.js";
import { CollectionSettings } from "./settings.js";
import { collections, generations, models } from "./tables.js";

export type OpenIndex = (scope: IndexScope, head: Head) => CandidateIndex | Promise<CandidateIndex>;
type Parts = {
  database: Database;
  pool: Pool;
  knowledgeBases: KnowledgeBases;
  reference: ReferenceData;
  openIndex: OpenIndex;
};
type Row = typeof collections.$inferSelect;

const TOPIC = "collections";
const MODELS_TOPIC = "models";
const FIRST_COLLECTION = "contacts";
/** A change of settings waits this long for its index generation; a larger collection's is finished behind it. */
const PATIENCE_MS = 3000;
const UPGRADE_POLL_MS = 1000;

/** Every collection, each with the engine and index that its settings, knowledge base and model call for. */
export class Collections {
  private byName = new Map<string, Collection>();
  private readonly builder: Lease;
  private readonly outdatedModels = new WeakSet<Model>();
  private isClosed = false;

  private constructor(private readonly parts: Parts) {
    this.builder = new Lease(parts.database, "generation builder");
  }

  static async open(parts: Parts): Promise<Collections> {
    const self = new Collections(parts);
    const settings = CollectionSettings.parse({});
    await saveCollection(parts.database, FIRST_COLLECTION, await self.cleaningOf(settings), { onlyFirst: true });
    await parts.database.listen(TOPIC, self.reload);
    await parts.database.listen(MODELS_TOPIC, self.reloadModels);
    parts.knowledgeBases.onChange(() => self.refresh());
    parts.reference.onChange(self.reload);
    await self.reload();
    // This release cannot read an older one's features, so it must not serve until they are derived again.
    while (self.all().some(({ engine }) => engine.spec.indexing.featuresVersion !== FEATURES_VERSION)) {
      await self.buildGenerations();
      await sleep(UPGRADE_POLL_MS);
      await self.reload();
    }
    return self;
  }

  all(): Collection[] {
    return [...this.byName.values()];
  }

  /** Refuses a key that is confined to other collections, whether or not this one exists. */
  get(name: string, actor: Actor): Collection | Promise<Collection> {
    requireUse(actor, name);
    return this.byName.get(name) ?? this.getNew(name);
  }

  /** Creates a collection or replaces its settings. Returns whether it was created. */
  async put(name: string, settings: CollectionSettings, actor: Actor): Promise<boolean> {
    requireUse(actor, name);
    const cleaning = await this.cleaningOf(settings);
    const knowledge = compileKnowledge(cleaning.knowledge);
    for (const [field, target] of Object.entries(settings.fields)) {
      const fault = mappingFault(target, knowledge);
      if (fault) throw new Problem("invalid-request", `fields.${field}: ${fault}`);
    }
    const wasCreated = await saveCollection(this.parts.database, name, cleaning);
    await Promise.all([this.refresh(), this.parts.database.notify(TOPIC)]);
    return wasCreated;
  }

  async delete(collection: Collection): Promise<void> {
    await dropCollection(collection);
    await this.changed();
  }

  /** Call after committing a change to a collection's row, such as its model's version. */
  async changed(): Promise<void> {
    await Promise.all([this.reload(), this.parts.database.notify(TOPIC)]);
  }

  /** Call after rewriting a stored model under its own version, as erasure does. */
  async modelsChanged(): Promise<void> {
    await Promise.all([this.reloadModels(), this.parts.database.notify(MODELS_TOPIC)]);
  }

  readonly reload = coalesced(async () => {
    const loaded = new Map<string, Collection>();
    for (const row of await this.parts.database.orm.select().from(collections))
      loaded.set(row.name, await this.load(row));
    this.byName = loaded;
  });

  /** Builds the next index generation of each collection whose settings have outrun its index. */
  readonly buildGenerations = coalesced(async () => {
    const goOn = async () => !this.isClosed && (await this.builder.hold());
    for (const collection of this.all()) {
      if (collection.engine.isIndexCurrent || !(await goOn())) continue;
      await buildNextGeneration(collection, this.parts.pool, goOn);
      await this.changed();
    }
    await this.builder.release();
  });

  /** Waits for a build under way, which stops at its next page. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.buildInBackground();
  }

  private buildInBackground(): Promise<void> {
    return this.buildGenerations().catch((error) => logFailure("Building an index generation failed", error));
  }

  private readonly reloadModels = () => {
    for (const { engine } of this.all()) this.outdatedModels.add(engine.spec.model);
    return this.reload();
  };

  private async refresh(): Promise<void> {
    await this.reload();
    await Promise.race([this.buildInBackground(), sleep(PATIENCE_MS, undefined, { ref: false })]);
  }

  /** Another replica may have made it a moment ago. */
  private async getNew(name: string): Promise<Collection> {
    if (this.parts.database.isShared) await this.reload();
    const collection = this.byName.get(name);
    if (!collection) throw noSuchCollection(name);
    return collection;
  }

  private async cleaningOf(settings: CollectionSettings): Promise<Cleaning> {
    const knowledge = await this.parts.knowledgeBases.published(settings.knowledgeBase);
    if (knowledge) return { settings, knowledge };
    throw new Problem("invalid-request", `knowledgeBase: ${settings.knowledgeBase} has no published version.`);
  }

  private async load(row: Row): Promise<Collection> {
    const known = this.byName.get(row.name);
    const old = known?.id === row.id ? known : undefined;
    const spec = await this.specOf(row, old?.engine.spec);
    if (old && spec === old.engine.spec) return old;

    const engine = Engine.of(spec);
    const scope = { collectionId: row.id, generation: row.generation };
    const isReadable = spec.indexing.featuresVersion === FEATURES_VERSION;
    const index =
      old?.engine.spec.generation === row.generation
        ? old.index
        : await this.parts.openIndex(scope, isReadable ? row : { ...row, recordCount: 0 });
    if (old) return Object.assign(old, { engine, index });
    return new Collection(this.parts.database, row.id, row.name, engine, index, this.reload);
  }

  /** The old spec itself, if nothing has changed. */
  private async specOf(
    { id, settings, generation, modelVersion }: Row,
    old: EngineSpec | undefined,
  ): Promise<EngineSpec> {
    const { orm } = this.parts.database;
    const cleaning = await this.cleaningOf(settings);
    const reference = this.parts.reference.sets;
    if (old?.generation === generation && old.modelVersion === modelVersion && !this.outdatedModels.has(old.model)) {
      const isSame =
        old.reference === reference &&
        old.cleaning.knowledge === cleaning.knowledge &&
        JSON.stringify(old.cleaning.settings) === JSON.stringify(settings);
      return isSame ? old : { ...old, cleaning, reference };
    }
    const [{ indexing } = { indexing: indexingOf(cleaning) }] = await orm
      .select()
      .from(generations)
      .where(eq(generations.id, generation));
    const [{ model } = { model: builtInModel(indexing.settings.kind) }] = await orm
      .select()
      .from(models)
      .where(and(eq(models.collectionId, id), eq(models.version, modelVersion)));
    return { cleaning, generation, indexing, model, modelVersion, reference };
  }
}

function requireUse(actor: Actor, name: string): void {
  if (!mayUse(actor, name)) throw new Problem("forbidden", `This key may not use the collection ${name}.`);
}
