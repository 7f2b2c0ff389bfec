import type { Field } from "./compare/field.js";
import { type Conflict, conflictBetweenGroups, signatureOf } from "./conflicts.js";
import type { Constraints, Features } from "./master-view.js";
import { Profile } from "./profile.js";

/** How many records, each unlike the others, speak for an entity in a conflict. */
const MOST_WITNESSES = 24;

const reader = new Profile();
const leftReaders: Profile[] = [];
const rightReaders: Profile[] = [];

function loadAll(readers: Profile[], witnesses: readonly Features[]): Profile[] {
  return witnesses.map((features, i) => {
    readers[i] ??= new Profile();
    return readers[i].load(features);
  });
}

/** Records that are, or are about to be, one entity. */
export class Cluster {
  size = 0;
  /** Of the weakest link that joined it. */
  weight: number | undefined;
  /** The records that some member was decided to differ from. */
  different: Set<number> | undefined;
  private parent: Cluster | undefined;
  private distinctSets: Set<number> | undefined;
  private readonly witnesses: Features[] = [];
  private readonly signatures: number[] = [];

  get root(): Cluster {
    return this.parent?.root ?? this;
  }

  add(features: Features, constraints?: Constraints): this {
    this.size += 1;
    this.addWitness(features, signatureOf(reader.load(features)));
    if (constraints)
      this.constrain(constraints.distinctSet === 0 ? [] : [constraints.distinctSet], constraints.different);
    return this;
  }

  absorb(other: Cluster): void {
    other.parent = this;
    this.size += other.size;
    for (const [i, features] of other.witnesses.entries()) this.addWitness(features, other.signatures[i] ?? 0);
    if (other.distinctSets || other.different) this.constrain(other.distinctSets ?? [], other.different ?? []);
  }

  sharesDistinctSet(other: Cluster): boolean {
    if (!this.distinctSets || !other.distinctSets) return false;
    for (const set of other.distinctSets) if (this.distinctSets.has(set)) return true;
    return false;
  }

  conflictWith(other: Cluster, conflicts: readonly Conflict[]): Field | undefined {
    return conflictBetweenGroups(
      conflicts,
      loadAll(leftReaders, this.witnesses),
      loadAll(rightReaders, other.witnesses),
    );
  }

  private addWitness(features: Features, signature: number): void {
    if (this.witnesses.length === MOST_WITNESSES || this.signatures.includes(signature)) return;
    this.witnesses.push(features);
    this.signatures.push(signature);
  }

  private constrain(distinctSets: Iterable<number>, different: Iterable<number>): void {
    for (const set of distinctSets) this.distinctSets = (this.distinctSets ?? new Set<number>()).add(set);
    for (const record of different) this.different = (this.different ?? new Set<number>()).add(record);
  }
}
