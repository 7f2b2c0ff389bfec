import type { Field } from "./compare/field.js";
import { conflictBetweenGroups, signatureOf } from "./conflicts.js";
import { type Features, LOOSE, type MasterView } from "./master-view.js";
import { Profile } from "./profile.js";

/** How many records, each unlike the others, speak for an entity in a conflict. */
const MOST_WITNESSES = 16;

const profiles = () => Array.from({ length: MOST_WITNESSES }, () => new Profile());
const [leftProfiles, rightProfiles] = [profiles(), profiles()];
const reader = new Profile();

function loadAll(into: Profile[], witnesses: readonly Features[]): Profile[] {
  return witnesses.map((features, i) => (into[i] ?? reader).load(features));
}

/** Records that are, or are about to be, one entity. */
export class Cluster {
  parent: Cluster | undefined;
  size = 0;
  weight: number | undefined;
  readonly witnesses: Features[] = [];
  private readonly signatures: number[] = [];
  distinctSets: Set<number> | undefined;
  different: number[] | undefined;

  add(features: Features, signature = signatureOf(reader.load(features))): void {
    if (this.witnesses.length === MOST_WITNESSES || this.signatures.includes(signature)) return;
    this.witnesses.push(features);
    this.signatures.push(signature);
  }

  addRecord(view: MasterView, record: number): this {
    this.size += 1;
    this.add(view.featuresOf(record));
    const constraints = view.constraintsOf(record);
    if (constraints)
      this.constrain(constraints.distinctSet === 0 ? [] : [constraints.distinctSet], constraints.different);
    return this;
  }

  absorb(other: Cluster): void {
    other.parent = this;
    this.size += other.size;
    for (const [i, features] of other.witnesses.entries()) this.add(features, other.signatures[i]);
    this.constrain(other.distinctSets ?? [], other.different ?? []);
  }

  private constrain(distinctSets: Iterable<number>, different: readonly number[]): void {
    for (const set of distinctSets) this.distinctSets = (this.distinctSets ?? new Set<number>()).add(set);
    if (different.length > 0) this.different = [...(this.different ?? []), ...different];
  }

  get root(): Cluster {
    return this.parent?.root ?? this;
  }

  sharesDistinctSet(other: Cluster): boolean {
    for (const set of other.distinctSets ?? []) if (this.distinctSets?.has(set)) return true;
    return false;
  }

  conflictWith(other: Cluster): Field | undefined {
    return conflictBetweenGroups(loadAll(leftProfiles, this.witnesses), loadAll(rightProfiles, other.witnesses));
  }
}

export function clusterOfEntity(view: MasterView, entity: number): Cluster {
  const cluster = new Cluster();
  for (const record of view.membersOf(entity).toSorted((a, b) => a - b)) cluster.addRecord(view, record);
  return cluster;
}

/** A union-find over loose records and the entities that they touch, each read from the view when first needed. */
export class Clusters {
  joins = 0;
  private readonly loose = new Map<number, Cluster>();
  readonly entities = new Map<number, Cluster>();

  constructor(private readonly view: MasterView) {}

  of(record: number): Cluster {
    const entity = this.view.entityOf(record);
    let cluster = entity === LOOSE ? this.loose.get(record) : this.entities.get(entity);
    if (cluster !== undefined) return cluster.root;
    cluster = entity === LOOSE ? new Cluster().addRecord(this.view, record) : clusterOfEntity(this.view, entity);
    if (entity === LOOSE) this.loose.set(record, cluster);
    else this.entities.set(entity, cluster);
    return cluster;
  }

  mayJoin(a: Cluster, b: Cluster): boolean {
    return !a.sharesDistinctSet(b) && !this.decidedDifferent(a, b) && !a.conflictWith(b);
  }

  decidedDifferent(a: Cluster, b: Cluster): boolean {
    const names = (from: Cluster, to: Cluster) =>
      from.different?.some((record) => this.view.has(record) && this.of(record) === to) ?? false;
    return names(a, b) || names(b, a);
  }

  join(a: Cluster, b: Cluster, weight?: number): void {
    const [larger, smaller] = a.size >= b.size ? [a, b] : [b, a];
    const weakest = Math.min(weight ?? Infinity, a.weight ?? Infinity, b.weight ?? Infinity);
    larger.absorb(smaller);
    this.joins += 1;
    if (weakest < Infinity) larger.weight = weakest;
  }
}
