import { keysOf } from "../keys.js";
import type { MasterView } from "../master-view.js";
import { holdersOf, MOST_ENTITIES_PER_KEY, NOBODY } from "../nominate.js";
import { Crowd } from "./crowd.js";

/** Finds the records that a loose record is compared with. Between two loose records, the relation is symmetric. */
export class Pairing {
  private readonly crowds = new Map<number, { placed: readonly number[]; crowd?: Crowd }>();

  constructor(private readonly view: MasterView) {}

  /** Loose records numbered `before` or higher are left out. */
  candidatesOf(record: number, before = Infinity): Set<number> {
    const candidates = new Set<number>();
    for (const key of keysOf(this.view.featuresOf(record))) {
      const { placed, loose } = this.holders(key, record);
      for (const other of placed) candidates.add(other);
      for (const other of loose) if (other < before && other !== record) candidates.add(other);
    }
    return candidates;
  }

  private holders(key: number, record: number) {
    let crowded = this.crowds.get(key);
    if (crowded === undefined) {
      const holders = holdersOf(this.view, key);
      if (holders !== NOBODY && holders.loose.length <= MOST_ENTITIES_PER_KEY) return holders;
      crowded = { placed: holders.placed, crowd: holders === NOBODY ? undefined : new Crowd(this.view, holders.loose) };
      this.crowds.set(key, crowded);
    }
    return crowded.crowd ? { placed: crowded.placed, loose: crowded.crowd.around(record) } : NOBODY;
  }
}
