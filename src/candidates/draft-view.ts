import { keysOf } from "../match/keys.js";
import { type Constraints, type Features, LOOSE } from "../match/master-view.js";
import type { IndexedRecord, Neighbourhood } from "./neighbourhood.js";

const NO_KEYS: ReadonlySet<number> = new Set();

/**
 * Changes laid over a neighbourhood that stays untouched: a transaction's writes before they are committed. With no
 * base it holds rows fetched from the database.
 */
export class DraftView implements Neighbourhood {
  /** `undefined` marks a record that the draft has removed. */
  private readonly records = new Map<number, IndexedRecord | undefined>();
  private readonly holders = new Map<number, number[]>();
  private readonly entities = new Map<number, number>();
  private readonly members = new Map<number, Set<number>>();

  /** `commonKeys` are known to nominate nothing, so their holders were not fetched. */
  constructor(
    private readonly base?: Neighbourhood,
    readonly commonKeys: ReadonlySet<number> = base instanceof DraftView ? base.commonKeys : NO_KEYS,
  ) {}

  static of(records: Iterable<IndexedRecord>, commonKeys?: ReadonlySet<number>): DraftView {
    const view = new DraftView(undefined, commonKeys);
    for (const record of records) view.put(record);
    return view;
  }

  /** Each record may be put once. */
  put(record: IndexedRecord, keys: readonly number[] = keysOf(record.features)): void {
    this.setEntity(record.number, record.entity);
    this.records.set(record.number, record);
    for (const key of keys) {
      const holders = this.holders.get(key);
      if (holders) holders.push(record.number);
      else this.holders.set(key, [record.number]);
    }
  }

  remove(record: number): void {
    this.setEntity(record, LOOSE);
    this.records.set(record, undefined);
  }

  setEntity(record: number, entity: number): void {
    const former = this.entityOf(record);
    if (former !== LOOSE) this.ownMembers(former).delete(record);
    if (entity !== LOOSE) this.ownMembers(entity).add(record);
    this.entities.set(record, entity);
  }

  eachHolder(key: number, visit: (record: number) => boolean): void {
    if (this.commonKeys.has(key)) return;
    for (const record of this.holders.get(key) ?? []) if (!visit(record)) return;
    this.base?.eachHolder(key, (record) => this.records.has(record) || visit(record));
  }

  has(record: number): boolean {
    return this.records.has(record) ? this.records.get(record) !== undefined : (this.base?.has(record) ?? false);
  }

  entityOf(record: number): number {
    return this.entities.get(record) ?? this.base?.entityOf(record) ?? LOOSE;
  }

  membersOf(entity: number): number[] {
    const own = this.members.get(entity);
    return own ? [...own] : (this.base?.membersOf(entity) ?? []);
  }

  featuresOf(record: number): Features {
    return this.records.get(record)?.features ?? this.baseFor(record).featuresOf(record);
  }

  constraintsOf(record: number): Constraints | undefined {
    return this.records.has(record) ? this.records.get(record)?.constraints : this.base?.constraintsOf(record);
  }

  idOf(record: number): string {
    return this.records.get(record)?.id ?? this.baseFor(record).idOf(record);
  }

  recordOf(record: number): string {
    return this.records.get(record)?.record ?? this.baseFor(record).recordOf(record);
  }

  private baseFor(record: number): Neighbourhood {
    if (!this.base) throw new Error(`Record ${record} is outside this neighbourhood`);
    return this.base;
  }

  private ownMembers(entity: number): Set<number> {
    const members = this.members.get(entity) ?? new Set(this.base?.membersOf(entity));
    this.members.set(entity, members);
    return members;
  }
}
