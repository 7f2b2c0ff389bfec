import { keysOf } from "./keys.js";
import type { MasterView } from "./master-view.js";
import { holdersOf, MOST_ENTITIES_PER_KEY } from "./nominate.js";
import { Profile } from "./profile.js";
import type { Span } from "./text/span.js";

/** In a crowd, each record meets this many on either side. */
const NEIGHBOURS = 2;
const reader = new Profile();

const HEAD_LETTERS = 4;
const LETTER_VALUES = 32;
const TAIL_VALUES = 2 ** 32;

function headOf(name: Span): number {
  let head = 0;
  for (let i = 0; i < HEAD_LETTERS; i += 1)
    head = head * LETTER_VALUES + (i < name.length ? name.at(i) % LETTER_VALUES : 0);
  return head;
}

/** Sorts by the start of the name, and within that keeps equal names together, and then equal details. */
function rankOf(view: MasterView, record: number): number {
  const { isPerson, family, given, organization, birthDate, street } = reader.load(view.featuresOf(record));
  const name = isPerson ? family : organization;
  const names = (name.hash() ^ given.hash()) & 0xffff0000;
  const details = (birthDate.hash() ^ street.hash()) & 0xffff;
  return headOf(name) * TAIL_VALUES + ((names | details) >>> 0);
}

/**
 * More loose records under one key than can be compared in pairs. They may be many entities or one, so each is
 * compared with its neighbours in name order: one customer's rows form a chain, at a cost that stays linear.
 */
export class Crowd {
  private readonly order: number[];
  private readonly positions = new Map<number, number>();

  constructor(view: MasterView, records: readonly number[]) {
    const ranked = records.map((record) => ({ record, rank: rankOf(view, record) }));
    ranked.sort((a, b) => a.rank - b.rank || a.record - b.record);
    this.order = ranked.map(({ record }) => record);
    for (const [position, record] of this.order.entries()) this.positions.set(record, position);
  }

  around(record: number): number[] {
    const position = this.positions.get(record) ?? 0;
    return this.order.slice(Math.max(0, position - NEIGHBOURS), position + NEIGHBOURS + 1);
  }
}

/** Finds the records that a loose record is compared with. Between two loose records, the relation is symmetric. */
export class Pairing {
  private readonly crowds = new Map<number, { placed: number[]; crowd: Crowd }>();

  constructor(private readonly view: MasterView) {}

  candidatesOf(record: number): Set<number> {
    const candidates = new Set<number>();
    for (const key of keysOf(this.view.featuresOf(record))) {
      const { placed, loose } = this.holders(key, record);
      for (const other of placed) candidates.add(other);
      for (const other of loose) candidates.add(other);
    }
    candidates.delete(record);
    return candidates;
  }

  private holders(key: number, record: number) {
    let crowded = this.crowds.get(key);
    if (crowded === undefined) {
      const holders = holdersOf(this.view, key);
      if (holders.loose.length <= MOST_ENTITIES_PER_KEY) return holders;
      crowded = { placed: holders.placed, crowd: new Crowd(this.view, holders.loose) };
      this.crowds.set(key, crowded);
    }
    return { placed: crowded.placed, loose: crowded.crowd.around(record) };
  }
}
