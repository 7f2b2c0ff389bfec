import { keysOf } from "../keys.js";
import type { MasterView } from "../master-view.js";
import { type Holders, holdersOf, MOST_ENTITIES_PER_KEY, NOBODY } from "../nominate.js";
import { Crowd } from "./crowd.js";

/** Each of a key's holders asks for the rest, and reading them from the index is slow, so long lists are kept. */
const LEAST_HOLDERS_KEPT = 6;
const MOST_KEYS_KEPT = 200_000;

type Kept = Holders & { crowd?: Crowd };

/**
 * Finds the records that a loose record is compared with. Between two loose records, the relation is symmetric.
 * The view must not change while it is in use.
 */
export class Pairing {
  private readonly kept = new Map<number, Kept>();

  constructor(readonly view: MasterView) {}

  candidatesOf(record: number): Set<number> {
    const candidates = new Set<number>();
    for (const key of keysOf(this.view.featuresOf(record))) {
      const { placed, loose } = this.holdersFor(record, key);
      for (const other of placed) candidates.add(other);
      for (const other of loose) if (other !== record) candidates.add(other);
    }
    return candidates;
  }

  /** Those whom a record meets under one of its keys, and perhaps the record itself. */
  holdersFor(record: number, key: number): Holders {
    const kept = this.kept.get(key) ?? this.read(key);
    return kept.crowd ? { placed: kept.placed, loose: kept.crowd.around(record) } : kept;
  }

  private read(key: number): Kept {
    const holders = holdersOf(this.view, key);
    const { placed, loose } = holders;
    if (holders !== NOBODY && placed.length + loose.length < LEAST_HOLDERS_KEPT) return holders;
    const kept =
      loose.length > MOST_ENTITIES_PER_KEY ? { placed, loose: [], crowd: new Crowd(this.view, loose) } : holders;
    if (this.kept.size < MOST_KEYS_KEPT || kept !== holders) this.kept.set(key, kept);
    return kept;
  }
}
