import { keysOf } from "./keys.js";
import { LOOSE, type MasterView } from "./master-view.js";
import { holdersOf, MOST_ENTITIES_PER_KEY } from "./nominate.js";
import { Profile } from "./profile.js";
import type { Scorer } from "./scorer.js";

/** Scored pairs, as parallel arrays that can move between threads. Each `a` is a loose record. */
export type Links = { a: Int32Array; b: Int32Array; weight: Float32Array };

export type ResolveOptions = {
  /** The entity that a loose record was in before an update, deletion or decision; else `LOOSE`. */
  formerEntityOf?: (record: number) => number;
};

const NEIGHBOURS = 3;
const reader = new Profile();

/** Too many loose records to compare in pairs: sorted so that likely duplicates are neighbours. */
class Crowd {
  private readonly order: number[];
  private readonly positions: Map<number, number>;

  constructor(view: MasterView, records: number[]) {
    const sortable = records.map((record) => {
      const { family, given, organization, birthDate, street } = reader.load(view.featuresOf(record));
      return { record, text: `${family} ${given} ${organization} ${birthDate} ${street}` };
    });
    sortable.sort((a, b) => (a.text === b.text ? a.record - b.record : a.text < b.text ? -1 : 1));
    this.order = sortable.map(({ record }) => record);
    this.positions = new Map(this.order.map((record, position) => [record, position]));
  }

  around(record: number): number[] {
    const position = this.positions.get(record) ?? 0;
    return this.order.slice(Math.max(0, position - NEIGHBOURS), position + NEIGHBOURS + 1);
  }
}

/** Finds, for loose records, the records to compare them with. */
export class Pairing {
  private readonly crowds = new Map<number, { placed: number[]; crowd: Crowd }>();

  constructor(
    private readonly view: MasterView,
    private readonly formerEntityOf: (record: number) => number = () => LOOSE,
    private readonly formerMembers = new Map<number, number[]>(),
  ) {}

  candidatesOf(record: number): Set<number> {
    const candidates = new Set<number>();
    const add = (records: number[]) => {
      for (const other of records) if (other !== record) candidates.add(other);
    };
    const visit = (key: number, read: () => { placed: number[]; loose: number[] }) => {
      let known = this.crowds.get(key);
      if (known === undefined) {
        const { placed, loose } = read();
        if (loose.length <= MOST_ENTITIES_PER_KEY) {
          add(placed);
          add(loose);
          return;
        }
        known = { placed, crowd: new Crowd(this.view, loose) };
        this.crowds.set(key, known);
      }
      add(known.placed);
      add(known.crowd.around(record));
    };
    for (const key of keysOf(this.view.featuresOf(record))) visit(key, () => holdersOf(this.view, key));
    const former = this.formerEntityOf(record);
    if (former !== LOOSE) visit(-former, () => ({ placed: [], loose: this.formerMembers.get(former) ?? [] }));
    return candidates;
  }
}

/**
 * Scores a slice of the loose records against their candidates, and keeps the pairs that are at least possible.
 * Slices are independent, but former mates are compared directly only within one.
 */
export function findLinks(
  view: MasterView,
  scorer: Scorer,
  slice: ArrayLike<number> & Iterable<number>,
  { formerEntityOf }: ResolveOptions = {},
): Links {
  const formerMembers = new Map<number, number[]>();
  for (const record of formerEntityOf ? slice : []) {
    const former = formerEntityOf?.(record) ?? LOOSE;
    if (!formerMembers.has(former)) formerMembers.set(former, []);
    formerMembers.get(former)?.push(record);
  }
  const pairing = new Pairing(view, formerEntityOf, formerMembers);
  const a: number[] = [];
  const b: number[] = [];
  const weights: number[] = [];
  for (const record of slice) {
    const features = view.featuresOf(record);
    for (const other of pairing.candidatesOf(record)) {
      if (other > record && view.entityOf(other) === LOOSE) continue;
      const weight = scorer.weigh(features, view.featuresOf(other));
      if (weight < scorer.possibleWeight) continue;
      a.push(record);
      b.push(other);
      weights.push(weight);
    }
  }
  return { a: Int32Array.from(a), b: Int32Array.from(b), weight: Float32Array.from(weights) };
}
