import { LOOSE, type MasterView } from "../master-view.js";
import { MOST_ENTITIES_PER_KEY } from "../nominate.js";
import { Profile } from "../profile.js";
import type { Scorer } from "../scorer.js";
import { Crowd } from "./crowd.js";
import { Pairing } from "./pairing.js";
import { indexesBelow, sortStably } from "./sort-stably.js";

/** Scored pairs, as parallel arrays that can move between threads. Each `a` is a loose record. */
export type Links = { a: Int32Array; b: Int32Array; weight: Float32Array };

export type ResolveOptions = {
  /** The entity that a loose record was in before an update, deletion or decision; else `LOOSE`. */
  formerEntityOf?: (record: number) => number;
};

export type Records = Int32Array | readonly number[];

const reader = new Profile();

/** Namesakes have much the same candidates, whose bytes then stay in the processor's cache. */
function namesakesTogether(view: MasterView, slice: Records): Int32Array {
  const sounds = Int32Array.from(slice, (record) => {
    const { familySound, givenSound, organizationSound } = reader.load(view.featuresOf(record));
    return ((familySound.hash() ^ organizationSound.hash()) >>> 1) ^ givenSound.at(0);
  });
  return sortStably(indexesBelow(slice.length), sounds).map((index) => slice[index] ?? 0);
}

/** Former mates are compared whatever has become of their keys. */
function formerMates(
  view: MasterView,
  slice: Records,
  { formerEntityOf }: ResolveOptions,
): (record: number) => number[] {
  if (!formerEntityOf) return () => [];
  const members = new Map<number, number[]>();
  for (const record of slice) {
    const former = formerEntityOf(record);
    if (former !== LOOSE && !members.get(former)?.push(record)) members.set(former, [record]);
  }
  const crowds = new Map<number, Crowd>();
  for (const [entity, records] of members) {
    if (records.length > MOST_ENTITIES_PER_KEY) crowds.set(entity, new Crowd(view, records));
  }
  return (record) => crowds.get(formerEntityOf(record))?.around(record) ?? members.get(formerEntityOf(record)) ?? [];
}

/**
 * Scores a slice of the loose records against their candidates, and keeps the pairs that are at least possible.
 * Slices are independent, but former mates are compared directly only within one.
 */
export function findLinks(view: MasterView, scorer: Scorer, slice: Records, options: ResolveOptions = {}): Links {
  const pairing = new Pairing(view);
  const matesOf = formerMates(view, slice, options);
  const setOf = (record: number) => view.constraintsOf(record)?.distinctSet ?? 0;
  const a: number[] = [];
  const b: number[] = [];
  const weights: number[] = [];
  for (const record of namesakesTogether(view, slice)) {
    // The later of two loose records scores the pair.
    const candidates = pairing.candidatesOf(record, record);
    for (const mate of matesOf(record)) if (mate < record) candidates.add(mate);
    if (candidates.size === 0) continue;
    const ownSet = setOf(record);
    scorer.hold(view.featuresOf(record));
    if (ownSet !== 0) scorer.linking.hold(view.featuresOf(record));
    for (const other of candidates) {
      const otherSet = ownSet === 0 ? 0 : setOf(other);
      if (otherSet !== 0 && otherSet === ownSet) continue;
      const weight = (otherSet === 0 ? scorer : scorer.linking).weigh(view.featuresOf(other), scorer.possibleWeight);
      if (weight < scorer.possibleWeight) continue;
      a.push(record);
      b.push(other);
      weights.push(weight);
    }
  }
  return { a: Int32Array.from(a), b: Int32Array.from(b), weight: Float32Array.from(weights) };
}
