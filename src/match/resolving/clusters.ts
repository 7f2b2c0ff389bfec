import type { StandardField } from "../../fields/standard-fields.js";
import { LOOSE, type MasterView } from "../master-view.js";
import type { Scorer } from "../scorer.js";
import type { Conflict } from "../scoring/conflicts.js";
import { Cluster } from "./cluster.js";

/** What keeps two entities apart. A record that fits both joins one only if it leads by `lead` bits. */
export type Barrier = { field: string; ask?: StandardField; lead: number };

export const CLEAR_LEAD = 4;
const DECIDED: Barrier = { field: "decision", lead: CLEAR_LEAD };
/** Near neighbours abound in a catalogue, and at most one of them can be right: only a near tie is in doubt. */
const DISTINCT: Barrier = { field: "distinctImport", lead: 0.25 };

const SURCHARGE_PER_DOUBLING = 2;

/** A union-find over loose records and the entities that they touch, each read from the view when first needed. */
export class Clusters {
  joins = 0;
  readonly entities = new Map<number, Cluster>();
  /** Sparse for one store and dense for an import: an array is quick at both. */
  private readonly byRecord: Cluster[] = [];
  /** Many links may run between two entities that conflict. A verdict holds until either of them grows. */
  private readonly verdicts = new Map<Cluster, Map<Cluster, { size: number; conflict: Conflict }>>();
  private readonly featuresOf = (record: number) => this.view.featuresOf(record);

  constructor(
    private readonly view: MasterView,
    private readonly scorer: Scorer,
  ) {}

  of(record: number): Cluster {
    let cluster = this.byRecord[record];
    if (cluster === undefined) {
      const entity = this.view.entityOf(record);
      cluster = entity === LOOSE ? this.single(record) : this.ofEntity(entity);
      this.byRecord[record] = cluster;
    }
    return cluster.root;
  }

  barrierBetween(a: Cluster, b: Cluster): Barrier | undefined {
    if (this.decidedDifferent(a, b)) return DECIDED;
    const conflict = this.conflictBetween(a, b);
    if (conflict)
      return { field: conflict.field.name, ask: conflict.field.ask, lead: conflict.isOftenError ? 0 : CLEAR_LEAD };
    return a.sharesDistinctSet(b) ? DISTINCT : undefined;
  }

  /**
   * The least weight of a link that merges two entities. The more ways each of two people is written, the likelier that
   * some two of their records look alike by chance.
   */
  weightToMerge(a: Cluster, b: Cluster): number {
    const ways = this.scorer.model.kind === "person" ? Math.min(a.witnesses.length, b.witnesses.length) : 1;
    return Math.fround(this.scorer.matchWeight + SURCHARGE_PER_DOUBLING * Math.log2(ways));
  }

  mayJoin(a: Cluster, b: Cluster): boolean {
    return !a.sharesDistinctSet(b) && !this.barrierBetween(a, b);
  }

  /** Two records that match have no conflict, so only larger clusters need to be heard. */
  mayJoinOnMatch(a: Cluster, b: Cluster): boolean {
    return a.size + b.size > 2 ? this.mayJoin(a, b) : !a.sharesDistinctSet(b) && !this.decidedDifferent(a, b);
  }

  decidedDifferent(a: Cluster, b: Cluster): boolean {
    return this.differsFrom(a, b) || this.differsFrom(b, a);
  }

  join(a: Cluster, b: Cluster, weight = Infinity): void {
    const [larger, smaller] = a.size >= b.size ? [a, b] : [b, a];
    const weakest = Math.min(weight, a.weight ?? Infinity, b.weight ?? Infinity);
    larger.absorb(smaller, this.featuresOf);
    if (weakest < Infinity) larger.weight = weakest;
    this.joins += 1;
  }

  private differsFrom(from: Cluster, to: Cluster): boolean {
    if (!from.different) return false;
    for (const record of from.different) if (this.view.has(record) && this.of(record) === to) return true;
    return false;
  }

  private conflictBetween(a: Cluster, b: Cluster): Conflict | undefined {
    const size = a.size + b.size;
    const known = this.verdicts.get(a)?.get(b);
    if (known?.size === size) return known.conflict;
    const conflict = this.scorer.entityConflicts.between(a.witnesses, b.witnesses, this.featuresOf);
    if (conflict) this.verdicts.set(a, (this.verdicts.get(a) ?? new Map()).set(b, { size, conflict }));
    return conflict;
  }

  private single(record: number): Cluster {
    return new Cluster(record, this.view.constraintsOf(record));
  }

  private ofEntity(entity: number): Cluster {
    const known = this.entities.get(entity);
    if (known) return known;
    const [founder = 0, ...members] = this.view.membersOf(entity).toSorted((a, b) => a - b);
    const cluster = this.single(founder);
    for (const record of members) cluster.absorb(this.single(record), this.featuresOf);
    this.entities.set(entity, cluster);
    return cluster;
  }
}
