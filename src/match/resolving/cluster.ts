import type { Constraints, Features } from "../master-view.js";
import { Profile } from "../profile.js";
import { mix } from "../text/span.js";

/** How many records, each unlike the others, speak for an entity in a conflict. */
const MOST_WITNESSES = 24;

const reader = new Profile();

/** Covers what conflicts are about, so that records with one signature can stand for each other. */
function signatureOf(features: Features): number {
  const record = reader.load(features);
  const name = mix(mix(record.given.hash(), record.middle.hash()), record.generation.hash() + record.sexByTitle.hash());
  const person = mix(name, mix(record.birthDate.hash() + record.age.hash(), record.taxId.hash()));
  if (record.isPerson) return person >> 1;
  if (record.kind === "generic") return mix(person, record.rest.hash()) >> 1;
  return mix(mix(person, record.organization.hash()), mix(record.house.hash(), record.street.hash())) >> 1;
}

/** Records that are, or are about to be, one entity. Most stay a single record, so little is allocated up front. */
export class Cluster {
  size = 1;
  /** Of the weakest link that joined it. */
  weight: number | undefined;
  /** The records that some member was decided to differ from. */
  different: Set<number> | undefined;
  private parent: Cluster | undefined;
  private distinctSets: Set<number> | undefined;
  private chosen: { records: number[]; signatures: number[] } | undefined;

  constructor(
    readonly founder: number,
    constraints?: Constraints,
  ) {
    if (constraints)
      this.constrain(constraints.distinctSet === 0 ? [] : [constraints.distinctSet], constraints.different);
  }

  get root(): Cluster {
    return this.parent?.root ?? this;
  }

  get witnesses(): readonly number[] {
    return this.chosen?.records ?? [this.founder];
  }

  absorb(other: Cluster, featuresOf: (record: number) => Features): void {
    this.chosen ??= { records: [this.founder], signatures: [signatureOf(featuresOf(this.founder))] };
    const { records, signatures } = this.chosen;
    for (const [i, record] of other.witnesses.entries()) {
      if (records.length === MOST_WITNESSES) break;
      const signature = other.chosen?.signatures[i] ?? signatureOf(featuresOf(record));
      if (signatures.includes(signature)) continue;
      records.push(record);
      signatures.push(signature);
    }
    if (other.distinctSets || other.different) this.constrain(other.distinctSets ?? [], other.different ?? []);
    this.size += other.size;
    other.parent = this;
    other.chosen = undefined;
  }

  sharesDistinctSet(other: Cluster): boolean {
    if (!this.distinctSets || !other.distinctSets) return false;
    for (const set of other.distinctSets) if (this.distinctSets.has(set)) return true;
    return false;
  }

  private constrain(distinctSets: Iterable<number>, different: Iterable<number>): void {
    for (const set of distinctSets) this.distinctSets = (this.distinctSets ?? new Set<number>()).add(set);
    for (const record of different) this.different = (this.different ?? new Set<number>()).add(record);
  }
}
