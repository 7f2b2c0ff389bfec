import type { Field } from "./compare/field.js";
import type { Conflict } from "./conflicts.js";
import type { Features } from "./master-view.js";
import { Profile } from "./profile.js";

/** The records that speak for one entity, each read only if it is heard. */
class Witnesses {
  count = 0;
  private records: readonly number[] = [];
  private loaded = 0;
  private readonly profiles: Profile[] = [];
  private featuresOf: (record: number) => Features = () => new Uint8Array();

  call(records: readonly number[], featuresOf: (record: number) => Features): void {
    this.records = records;
    this.featuresOf = featuresOf;
    this.count = records.length;
    this.loaded = 0;
  }

  /** Witnesses are heard in order. */
  at(index: number): Profile {
    this.profiles[index] ??= new Profile();
    if (index < this.loaded) return this.profiles[index];
    this.loaded = index + 1;
    return this.profiles[index].load(this.featuresOf(this.records[index] ?? 0));
  }

  some(test: (witness: Profile, other: Profile) => boolean, other: Profile): boolean {
    for (let i = 0; i < this.count; i += 1) if (test(this.at(i), other)) return true;
    return false;
  }
}

const [larger, smaller] = [new Witnesses(), new Witnesses()];

/** Whether one side has a record that the other side both disputes and confirms: a stray value there is outvoted. */
function hasStray(side: Witnesses, other: Witnesses, { holds, confirms }: Conflict): boolean {
  for (let i = 0; i < side.count; i += 1) if (other.some(confirms, side.at(i)) && other.some(holds, side.at(i))) return true;
  return false;
}

function areAtOdds(conflict: Conflict): boolean {
  for (let i = 0; i < smaller.count; i += 1) {
    const record = smaller.at(i);
    if (!conflict.concerns(record) || larger.some(conflict.confirms, record) || !larger.some(conflict.holds, record)) continue;
    return !hasStray(smaller, larger, conflict) && !hasStray(larger, smaller, conflict);
  }
  return false;
}

/** The field in which two whole entities conflict, if any. Each is given as the records that speak for it. */
export function conflictBetweenEntities(conflicts: readonly Conflict[], a: readonly number[], b: readonly number[], featuresOf: (record: number) => Features): Field | undefined {
  larger.call(a.length >= b.length ? a : b, featuresOf);
  smaller.call(a.length >= b.length ? b : a, featuresOf);
  return conflicts.find(areAtOdds)?.field;
}
