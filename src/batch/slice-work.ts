import { sql } from "drizzle-orm";
import type { Actor } from "../access/grant.js";
import type { LentMaster } from "../candidates/candidate-index.js";
import type { EngineSpec } from "../check/engine.js";
import type { Collection } from "../collections/collection.js";
import type { Findings } from "../knowledge/outside/consultation.js";
import { storedIdOf } from "../master/ids.js";
import { records } from "../master/tables.js";
import { keysOf } from "../match/keys.js";
import { numberOf } from "../store/columns.js";
import { textList } from "../store/session.js";
import { mapAhead } from "../threads/map-ahead.js";
import type { Pool } from "../threads/pool.js";
import type { RowSettings } from "./result-line.js";
import { linesIn } from "./slice.js";
import type { Placed } from "./store-slice.js";
import type { BatchRow } from "./survey.js";
import checkSlice from "./tasks/check-slice.js";
import describeSlice from "./tasks/describe-slice.js";
import featuresOfSlice from "./tasks/features-of-slice.js";
import prepareSlice from "./tasks/prepare-slice.js";

/** What can be done with one slice of a caller's file. The heavy part of each runs on the pool. */
export class SliceWork {
  private findings?: Findings;
  private informed?: { from: EngineSpec; spec: EngineSpec };

  constructor(
    readonly pool: Pool,
    readonly collection: Collection,
    readonly settings: RowSettings & { actor: Actor },
  ) {}

  /** From now on rows are cleaned with what outside services have said. */
  inform(findings: Findings): void {
    this.findings = findings;
  }

  /** The collection's spec of the moment, with any findings. It stays one object, so that a worker is sent it once. */
  get spec(): EngineSpec {
    const { spec } = this.collection.engine;
    if (!this.findings) return spec;
    if (this.informed?.from !== spec) this.informed = { from: spec, spec: { ...spec, findings: this.findings } };
    return this.informed.spec;
  }

  /** Keeps every worker busy, and yields in order. */
  each<Input, Output>(inputs: AsyncIterable<Input>, work: (input: Input) => Promise<Output>): AsyncGenerator<Output> {
    return mapAhead(inputs, this.pool.size + 1, work);
  }

  async check(bytes: Uint8Array, file?: LentMaster) {
    const entities = await this.entitiesOfIds(bytes);
    const { spec, input } = await this.lend(bytes);
    return this.pool.run(checkSlice, spec, { ...input, entities, file });
  }

  features(bytes: Uint8Array, spec = this.spec) {
    return this.pool.run(featuresOfSlice, spec, { ...this.settings, bytes });
  }

  prepare(bytes: Uint8Array) {
    return this.pool.run(prepareSlice, this.spec, { ...this.settings, bytes });
  }

  async describe(bytes: Uint8Array, placed: Placed[]) {
    const { spec, input } = await this.lend(bytes);
    return this.pool.run(describeSlice, spec, { ...input, placed });
  }

  private async lend(bytes: Uint8Array) {
    const { spec } = this;
    const { index } = this.collection;
    const input = { ...this.settings, bytes };
    const master = await index.lend(async () =>
      (await this.features(bytes, spec)).flatMap(({ features }) => keysOf(features)),
    );
    return { spec, input: { ...input, master } };
  }

  private async entitiesOfIds(bytes: Uint8Array): Promise<Map<string, number>> {
    const { database, id: collectionId } = this.collection;
    const ids = linesIn<BatchRow>(bytes).flatMap(({ id, error }) =>
      id === undefined || error ? [] : storedIdOf(id, this.settings.system),
    );
    if (ids.length === 0) return new Map();
    const found = await database.orm
      .select({ id: records.id, entityUid: records.entityUid })
      .from(records)
      .where(sql`${records.id} = any(${textList(ids)}) and ${records.collectionId} = ${collectionId}`);
    return new Map(found.map(({ id, entityUid }) => [id, numberOf(entityUid)]));
  }
}
