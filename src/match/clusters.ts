import type { StandardField } from "../fields/standard-fields.js";
import { Cluster } from "./cluster.js";
import type { Conflict } from "./conflicts.js";
import { LOOSE, type MasterView } from "./master-view.js";

/** What keeps two entities apart. A record that fits both joins one only if it leads by `lead` bits. */
export type Barrier = { field: string; ask?: StandardField; lead: number };

export const CLEAR_LEAD = 4;
const DECIDED: Barrier = { field: "decision", lead: CLEAR_LEAD };
/** Near neighbours abound in a catalogue, and at most one of them can be right: only a near tie is in doubt. */
const DISTINCT: Barrier = { field: "distinctImport", lead: 0.25 };

/** A union-find over loose records and the entities that they touch, each read from the view when first needed. */
export class Clusters {
  joins = 0;
  readonly entities = new Map<number, Cluster>();
  private readonly byRecord = new Map<number, Cluster>();

  constructor(
    private readonly view: MasterView,
    private readonly conflicts: readonly Conflict[],
  ) {}

  of(record: number): Cluster {
    let cluster = this.byRecord.get(record);
    if (cluster === undefined) {
      const entity = this.view.entityOf(record);
      cluster = entity === LOOSE ? this.read([record]) : this.ofEntity(entity);
      this.byRecord.set(record, cluster);
    }
    return cluster.root;
  }

  barrierBetween(a: Cluster, b: Cluster): Barrier | undefined {
    if (this.decidedDifferent(a, b)) return DECIDED;
    const conflict = a.conflictWith(b, this.conflicts);
    if (conflict) return { field: conflict.name, ask: conflict.ask, lead: CLEAR_LEAD };
    return a.sharesDistinctSet(b) ? DISTINCT : undefined;
  }

  mayJoin(a: Cluster, b: Cluster): boolean {
    return !a.sharesDistinctSet(b) && !this.barrierBetween(a, b);
  }

  decidedDifferent(a: Cluster, b: Cluster): boolean {
    return this.differsFrom(a, b) || this.differsFrom(b, a);
  }

  join(a: Cluster, b: Cluster, weight = Infinity): void {
    const [larger, smaller] = a.size >= b.size ? [a, b] : [b, a];
    const weakest = Math.min(weight, a.weight ?? Infinity, b.weight ?? Infinity);
    larger.absorb(smaller);
    if (weakest < Infinity) larger.weight = weakest;
    this.joins += 1;
  }

  private differsFrom(from: Cluster, to: Cluster): boolean {
    if (!from.different) return false;
    for (const record of from.different) if (this.view.has(record) && this.of(record) === to) return true;
    return false;
  }

  private ofEntity(entity: number): Cluster {
    const cluster = this.entities.get(entity) ?? this.read(this.view.membersOf(entity).toSorted((a, b) => a - b));
    this.entities.set(entity, cluster);
    return cluster;
  }

  private read(records: readonly number[]): Cluster {
    const cluster = new Cluster();
    for (const record of records) cluster.add(this.view.featuresOf(record), this.view.constraintsOf(record));
    return cluster;
  }
}
