import { eq, sql } from "drizzle-orm";
import type { CandidateIndex, Committed, Wanted } from "../candidates/candidate-index.js";
import { DraftView } from "../candidates/draft-view.js";
import type { Neighbourhood } from "../candidates/neighbourhood.js";
import { indexedRecordIn } from "../candidates/stored-records.js";
import type { Engine, Storable } from "../check/engine.js";
import { collections } from "../collections/tables.js";
import { keysOf } from "../match/keys.js";
import { LOOSE } from "../match/master-view.js";
import { numberOf, uidOf } from "../store/columns.js";
import { type Session, textList } from "../store/session.js";
import { Placement } from "./placement.js";
import { type Cause, type Edit, saveRevision } from "./save-revision.js";
import { type RecordRow, records } from "./tables.js";

/** The counters on a collection's row. */
export type Head = Omit<typeof collections.$inferSelect, "name" | "settings">;

/** Where an import's plan has put a set of new records: into these standing entities, or else a new one. */
export type PlannedGroup = { readonly entities: readonly number[] };

export type Provenance = Pick<RecordRow, "id" | "system" | "observedAt" | "ownerKey" | "distinctSet">;

type Times = { observedAt: Date | null; seenAt: Date };

const without = (numbers: number[] | null, number: number) => numbers?.filter((other) => other !== number) ?? [];
const orNull = (numbers: number[]) => (numbers.length > 0 ? numbers : null);

/**
 * One transaction's changes to a collection, made under its lock. Say what is to change, then `settle` once: that
 * resolves every entity touched, and writes the rows and the change log.
 */
export class Revision {
  readonly now = new Date();
  /** Set by `settle`. */
  committed: Committed | undefined;
  private readonly actions: (() => void)[] = [];
  private readonly edits = new Map<number, Edit>();
  private readonly planned = new Map<PlannedGroup, number[]>();
  private readonly dissolved = new Set<number>();
  private readonly firstNewRecord: number;
  private lastRecord: number;

  constructor(
    readonly session: Session,
    readonly head: Readonly<Head>,
    readonly engine: Engine,
    private readonly index: CandidateIndex,
  ) {
    this.lastRecord = head.lastRecord;
    this.firstNewRecord = head.lastRecord + 1;
  }

  async rowsById(ids: readonly string[]): Promise<Map<string, RecordRow>> {
    if (this.head.recordCount === 0) return new Map();
    const rows = await selectById(this.session, this.head.id, ids);
    return new Map(rows.map((row) => [row.id, row]));
  }

  /** The master as it was before this revision. */
  near(wanted: Wanted): Promise<Neighbourhood> {
    return this.index.forWrite(this.session, wanted);
  }

  afterCommit(action: () => void): void {
    this.actions.push(action);
  }

  /** Called by the writer once the transaction has committed. */
  finish(): void {
    if (this.committed) this.index.learn(this.committed);
    for (const action of this.actions) action();
  }

  /** Returns the new row. */
  add(storable: Storable, provenance: Provenance, cause: Cause, group?: PlannedGroup): RecordRow {
    const number = ++this.lastRecord;
    const content = this.current(storable);
    const row: RecordRow = {
      uid: uidOf(this.head.id, number),
      collectionId: this.head.id,
      id: provenance.id,
      entityUid: uidOf(this.head.id, LOOSE),
      source: content.source,
      options: content.options,
      record: content.record,
      verdict: content.verdict,
      system: provenance.system,
      observedAt: provenance.observedAt,
      updatedAt: this.now,
      seenAt: null,
      revision: 0,
      ownerKey: provenance.ownerKey,
      distinctSet: provenance.distinctSet,
      sameAs: null,
      differentFrom: null,
    };
    this.edits.set(number, { kind: "created", row, content, cause });
    if (group && !this.planned.get(group)?.push(number)) this.planned.set(group, [number]);
    return row;
  }

  replace(stored: RecordRow, storable: Storable, { observedAt, seenAt }: Times, cause: Cause): void {
    const edit = this.edit(stored, cause);
    const content = this.current(storable);
    const { source, options, record, verdict } = content;
    Object.assign(edit.row, { source, options, record, verdict, observedAt, seenAt, updatedAt: this.now });
    Object.assign(edit, { kind: "updated", content, cause });
  }

  /** Notes that the same values were seen again. It is no change, so it is not logged. */
  async observe(stored: RecordRow, observedAt: Date | null): Promise<void> {
    const times = { observedAt, seenAt: null };
    await this.session.orm.update(records).set(times).where(eq(records.uid, stored.uid));
    // A decision in this revision writes the whole row again.
    for (const row of [stored, this.edits.get(numberOf(stored.uid))?.row]) if (row) Object.assign(row, times);
  }

  remove(stored: RecordRow, kind: "deleted" | "erased", cause: Cause): void {
    Object.assign(this.edit(stored, cause), { kind, cause });
  }

  /** Records a person's decision on two records, replacing any earlier one. `undefined` withdraws it. */
  decide(a: RecordRow, b: RecordRow, decision: "same" | "different" | undefined, cause: Cause): void {
    for (const [one, other] of [
      [a, b],
      [b, a],
    ] as const) {
      const { row } = this.edit(one, cause);
      const partner = numberOf(other.uid);
      row.sameAs = orNull(without(row.sameAs, partner).concat(decision === "same" ? [partner] : []));
      row.differentFrom = orNull(without(row.differentFrom, partner).concat(decision === "different" ? [partner] : []));
    }
  }

  /** Has an entity resolved afresh, as after training. */
  dissolve(entity: number): void {
    this.dissolved.add(entity);
  }

  /**
   * `cause` is logged for records that move only because others did, if no edit explains them. `lookUp` names further
   * keys whose holders the caller wants in the returned view.
   */
  async settle({ cause, lookUp = [] }: { cause?: Cause; lookUp?: readonly number[] } = {}): Promise<Placement> {
    if (this.committed) throw new Error("A revision is settled once");
    for (const group of this.planned.keys()) {
      if (group.entities.some((entity) => this.dissolved.has(entity))) this.planned.delete(group);
    }
    const placement = new Placement(
      new DraftView(await this.neighbourhood(lookUp)),
      this.head.lastEntity,
      (record) => record >= this.firstNewRecord,
      (record) => this.edits.get(record)?.kind === "updated",
    );
    const { view } = placement;
    const loose = new Set([...this.dissolved].flatMap((entity) => placement.loosen(entity)));
    for (const [number, edit] of this.edits) {
      if (edit.kind === "deleted" || edit.kind === "erased") {
        view.remove(number);
        loose.delete(number);
        continue;
      }
      const features = edit.content?.features ?? view.featuresOf(number).slice();
      view.put({ ...indexedRecordIn(edit.row, features), entity: LOOSE }, edit.content?.keys);
      loose.add(number);
    }

    placement.place([...this.planned].map(([{ entities }, records]) => ({ records, entities })));
    // Each index lists an entity's records in its own order, which must not sway the outcome.
    const unplaced = [...loose].filter((record) => view.entityOf(record) === LOOSE).sort((a, b) => a - b);
    placement.resolve(unplaced, this.engine.scorer);

    const change = { head: this.head, now: this.now, edits: this.edits, placement, cause };
    const { committed, counters } = await saveRevision(this.session, change);
    if (committed.toChange > committed.fromChange) {
      await this.session.orm
        .update(collections)
        .set({ ...counters, lastRecord: this.lastRecord })
        .where(eq(collections.id, this.head.id));
    }
    this.committed = committed;
    return placement;
  }

  /** The same record, with this generation's features. */
  current(storable: Storable): Storable {
    return storable.generation === this.head.generation ? storable : this.engine.storableAgain(storable);
  }

  private edit(stored: RecordRow, cause: Cause): Edit {
    const number = numberOf(stored.uid);
    const edit = this.edits.get(number) ?? { kind: "decided", row: { ...stored }, cause };
    this.edits.set(number, edit);
    if (number < this.firstNewRecord) this.dissolved.add(numberOf(stored.entityUid));
    return edit;
  }

  /** The entities being dissolved or merged, and the holders of the keys of every record that is to be resolved. */
  private async neighbourhood(lookUp: readonly number[]) {
    const placed = new Set([...this.planned.values()].flat());
    const keys = [...lookUp];
    for (const [number, { content }] of this.edits) if (content && !placed.has(number)) keys.push(...content.keys);
    const entities = [...this.dissolved];
    if (entities.length > 0) {
      const touched = await this.near({ entities });
      for (const member of entities.flatMap((entity) => touched.membersOf(entity))) {
        keys.push(...keysOf(touched.featuresOf(member)));
      }
    }
    for (const group of this.planned.keys()) if (group.entities.length > 1) entities.push(...group.entities);
    // Those that the resolver may meet through a planned record must be whole too.
    if (keys.length > 0) for (const group of this.planned.keys()) entities.push(...group.entities);
    return keys.length + entities.length > 0 ? this.near({ keys, entities }) : undefined;
  }
}

export function selectById(session: Session, collectionId: number, ids: readonly string[]): Promise<RecordRow[]> {
  return session.orm
    .select()
    .from(records)
    .where(sql`${records.id} = any(${textList(ids)}) and ${records.collectionId} = ${collectionId}`);
}
