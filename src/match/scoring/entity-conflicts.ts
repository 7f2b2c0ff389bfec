import type { Features } from "../master-view.js";
import type { Profile } from "../profile.js";
import type { Conflict } from "./conflicts.js";

/** The records that speak for one entity, each read only if it is heard. */
class Witnesses {
  count = 0;
  private records: readonly number[] = [];
  private loaded = 0;
  private readonly profiles: Profile[] = [];
  private featuresOf: (record: number) => Features = () => new Uint8Array();

  constructor(private readonly createProfile: () => Profile) {}

  call(records: readonly number[], featuresOf: (record: number) => Features): void {
    this.records = records;
    this.featuresOf = featuresOf;
    this.count = records.length;
    this.loaded = 0;
  }

  /** Witnesses are heard in order. */
  at(index: number): Profile {
    this.profiles[index] ??= this.createProfile();
    if (index < this.loaded) return this.profiles[index];
    this.loaded = index + 1;
    return this.profiles[index].load(this.featuresOf(this.records[index] ?? 0));
  }

  some(test: (witness: Profile, other: Profile) => boolean, other: Profile): boolean {
    for (let i = 0; i < this.count; i += 1) if (test(this.at(i), other)) return true;
    return false;
  }
}

/** Whether one side has a record that the other side both disputes and confirms: a stray value there is outvoted. */
function hasStray(side: Witnesses, other: Witnesses, { holds, confirms }: Conflict): boolean {
  for (let i = 0; i < side.count; i += 1)
    if (other.some(confirms, side.at(i)) && other.some(holds, side.at(i))) return true;
  return false;
}

function areAtOdds(larger: Witnesses, smaller: Witnesses, conflict: Conflict): boolean {
  for (let i = 0; i < smaller.count; i += 1) {
    const record = smaller.at(i);
    if (!conflict.concerns(record) || larger.some(conflict.confirms, record) || !larger.some(conflict.holds, record))
      continue;
    return !hasStray(smaller, larger, conflict) && !hasStray(larger, smaller, conflict);
  }
  return false;
}

/** Holds whole entities against each other, so that a chain of likenesses does not join two that conflict. */
export class EntityConflicts {
  private readonly larger: Witnesses;
  private readonly smaller: Witnesses;

  constructor(
    private readonly conflicts: readonly Conflict[],
    createProfile: () => Profile,
  ) {
    this.larger = new Witnesses(createProfile);
    this.smaller = new Witnesses(createProfile);
  }

  /** The first conflict between two entities, if any. Each is given as the records that speak for it. */
  between(a: readonly number[], b: readonly number[], featuresOf: (record: number) => Features): Conflict | undefined {
    this.larger.call(a.length >= b.length ? a : b, featuresOf);
    this.smaller.call(a.length >= b.length ? b : a, featuresOf);
    return this.conflicts.find((conflict) => areAtOdds(this.larger, this.smaller, conflict));
  }
}
