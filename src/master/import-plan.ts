import { sql } from "drizzle-orm";
import type { Grouping } from "../bulk/join-task.js";
import { Workbench } from "../bulk/workbench.js";
import { isNewRecord } from "../check/result.js";
import type { Collection } from "../collections/collection.js";
import { adoptModel, isFitted } from "../collections/models.js";
import type { Features } from "../match/master-view.js";
import { Problem } from "../problem.js";
import type { Core } from "../services.js";
import { type Session, textList } from "../store/session.js";
import { copyMaster, copyNeighbours } from "./copy-master.js";
import { erasedAmong } from "./erased-ids.js";
import { LateWrites } from "./late-writes.js";
import type { Head, PlannedGroup, Revision } from "./revision.js";
import { savePossiblePairs } from "./save-revision.js";
import { type Put, type PutResult, type StoredRecords, storeRecords } from "./store-records.js";

/** An import whose new rows are this share of the collection fits the model again. */
const SHARE_THAT_RETRAINS = 1 / 4;
/** From this share on, reading the whole master is quicker than looking up each row's neighbours. */
const SHARE_THAT_READS_ALL = 1 / 20;

/** A new tag for the rows of one duplicate-free import. Keep it with the job, so that a resumed job uses the same. */
export async function newDistinctSet(session: Session): Promise<number> {
  const [row] = await session.rows<{ tag: number }>(sql`select nextval('distinct_sets')::integer as tag`);
  return row?.tag ?? 0;
}

/**
 * Resolves a whole file against the master and itself outside the lock, and then commits it in short chunks.
 * `add` every row, `resolve`, then `commit` the same rows in the same order. A resumed job plans the rows that are left.
 */
export class ImportPlan {
  private readonly bench: Workbench;
  private readonly late: LateWrites;
  /** Rows are numbered on from the master's last record. Those whose ids are new, by position: */
  private readonly newRows: number[] = [];
  private rowCount = 0;
  private grouping: Grouping | undefined;
  private entityOfGroup = new Int32Array();
  private recordOfRow = new Int32Array();
  private committedRows = 0;
  private committedPairs = 0;

  private constructor(
    private readonly core: Pick<Core, "pool" | "collections">,
    private readonly collection: Collection,
    private readonly head: Head,
    private readonly distinctSet: number,
  ) {
    this.bench = new Workbench(core.pool);
    this.late = new LateWrites(head.lastChange);
  }

  static async begin(
    core: Pick<Core, "pool" | "collections">,
    collection: Collection,
    distinctSet = 0,
  ): Promise<ImportPlan> {
    return new ImportPlan(core, collection, await collection.head(), distinctSet);
  }

  /** Whether some rows are outside the plan. */
  get hasUpdates(): boolean {
    return this.newRows.length < this.rowCount;
  }

  /** Makes room at once, which is quicker than growing. */
  expect(rowCount: number): void {
    this.bench.index.expect(rowCount);
  }

  /** A row whose id is stored already is an update, and is resolved when it is committed. */
  async add(rows: readonly { id: string; features: Features; generation: number }[]): Promise<void> {
    const ids = rows.map(({ id }) => id);
    const known = await this.knownAmong(ids);
    // An erased row will not be stored, so it must neither join others nor be learned from.
    const erased = await erasedAmong(this.collection.database, this.head, ids);
    for (const { id, features, generation } of rows) {
      const number = this.head.lastRecord + ++this.rowCount;
      if (known.has(id) || erased.has(id) || generation !== this.head.generation) continue;
      this.bench.addLoose(number, features, this.distinctSet);
      this.newRows.push(number);
    }
  }

  /** Fits the model if that is due, and plans. Returns what training said. `onProgress` gets a share, and may throw. */
  async resolve({ mayTrain = true, onProgress }: { mayTrain?: boolean; onProgress?: (share: number) => unknown } = {}) {
    const { collection, head, bench } = this;
    const loose = Int32Array.from(this.newRows);
    if (loose.length === 0) return undefined;
    const recordCount = head.recordCount + loose.length;
    const trains = mayTrain && (loose.length >= recordCount * SHARE_THAT_RETRAINS || !(await isFitted(collection)));
    if (trains || loose.length >= recordCount * SHARE_THAT_READS_ALL) await copyMaster(bench.index, collection, head);
    else await copyNeighbours(bench.index, collection, head, loose);

    const { spec, policy } = collection.engine;
    const training = trains ? await bench.train(spec.indexing.settings.kind, policy) : undefined;
    if (training)
      await adoptModel(this.core.collections, collection, training, { generation: head.generation, recordCount });
    this.grouping = await bench.resolve(loose, collection.engine.spec.model, policy, (done) =>
      onProgress?.(done / loose.length),
    );
    this.entityOfGroup = new Int32Array(this.grouping.groupCount);
    this.recordOfRow = new Int32Array(this.rowCount + 1);
    return training?.note;
  }

  /**
   * Stores the next rows in one transaction, which `alongside` joins: that is the place for a checkpoint. If this
   * throws, plan again.
   */
  commit<Result>(
    puts: readonly Put[],
    alongside: (revision: Revision, stored: StoredRecords) => Promise<Result>,
    options?: { withCandidates?: boolean },
  ): Promise<Result> {
    return this.collection.write(async (revision) => {
      await this.late.catchUp(revision);
      const first = this.head.lastRecord + this.committedRows + 1;
      const groups = new Map<number, PlannedGroup>();
      const isCurrent = revision.head.generation === this.head.generation;
      const planned = puts.map((put, i) => ({
        ...put,
        distinctSet: this.distinctSet,
        group: isCurrent ? this.groupFor(first + i, put, groups) : undefined,
      }));
      const stored = await storeRecords(revision, planned, options);
      await this.takeNote(revision, first, planned, stored);
      return alongside(revision, stored);
    });
  }

  private async knownAmong(ids: string[]): Promise<Set<string>> {
    if (this.head.recordCount === 0) return new Set();
    const rows = await this.collection.database.rows<{ id: string }>(
      sql`select id from records where id = any(${textList(ids)}) and collection_id = ${this.head.id}`,
    );
    return new Set(rows.map(({ id }) => id));
  }

  private groupNumberOf(row: number): number | undefined {
    return this.bench.index.has(row) ? this.grouping?.groupOf[row] : undefined;
  }

  private groupFor(row: number, { storable }: Put, groups: Map<number, PlannedGroup>): PlannedGroup | undefined {
    const number = this.groupNumberOf(row);
    if (number === undefined || !this.grouping) return undefined;
    const { entities, entityStarts } = this.grouping;
    const begun = this.entityOfGroup[number];
    const group = groups.get(number) ?? {
      entities: begun ? [begun] : [...entities.subarray(entityStarts[number], entityStarts[number + 1])],
    };
    groups.set(number, group);
    return this.late.disturbs(storable.keys, group.entities) ? undefined : group;
  }

  /** Remembers where the rows went, and what the chunk did that the plan had not foreseen. */
  private async takeNote(
    revision: Revision,
    first: number,
    puts: Put[],
    { results, placement }: StoredRecords,
  ): Promise<void> {
    const followedPlan = new Map<number, PutResult>();
    for (const [i, result] of results.entries()) {
      const [row, keys] = [first + i, puts[i]?.storable.keys ?? []];
      if (result instanceof Problem) continue;
      if (result.stored.outcome === "updated") this.late.note(keys, [result.entity]);
      if (!isNewRecord(result.stored)) continue;
      const group = this.groupNumberOf(row);
      this.recordOfRow[row - this.head.lastRecord] = result.number;
      if (group !== undefined) this.entityOfGroup[group] ||= result.entity;
      if (placement.resolved.has(result.number)) this.late.note(group === undefined ? keys : [], [result.entity]);
      else followedPlan.set(row, result);
    }
    this.late.note([], placement.unsettled);
    this.late.lastChange = revision.committed?.toChange ?? this.late.lastChange;
    this.committedRows += puts.length;

    const pairs = [];
    const { a, b, weight } = this.grouping?.possible ?? { a: [], b: [], weight: [] };
    for (; (a[this.committedPairs] ?? Number.POSITIVE_INFINITY) < first + puts.length; this.committedPairs++) {
      const at = this.committedPairs;
      const [result, other = 0] = [followedPlan.get(a[at] ?? 0), b[at]];
      const partner = other > this.head.lastRecord ? this.recordOfRow[other - this.head.lastRecord] : other;
      // The resolver has already queued the pairs of any record that it placed itself.
      if (!result || !partner || placement.resolved.has(partner)) continue;
      pairs.push({ a: result.number, b: partner, weight: weight[at] ?? 0 });
      if (result.stored.outcome === "created") result.stored.outcome = "review";
    }
    await savePossiblePairs(revision.session, this.head.id, pairs);
  }
}
