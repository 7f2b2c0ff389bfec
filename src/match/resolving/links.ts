import { isWeak, keysOf } from "../keys.js";
import { LOOSE, type MasterView } from "../master-view.js";
import { type Holders, MOST_ENTITIES_PER_KEY, NOBODY } from "../nominate.js";
import { Profile } from "../profile.js";
import type { Scorer } from "../scorer.js";
import { Crowd } from "./crowd.js";
import { LinkCollector, type Links } from "./link-collector.js";
import type { Pairing } from "./pairing.js";
import { sortStably } from "./sort-stably.js";

export type ResolveOptions = {
  /** The entity that a loose record was in before an update, deletion or decision; else `LOOSE`. */
  formerEntityOf?: (record: number) => number;
};

export type Records = Int32Array | readonly number[];

/** A record that strong keys have matched this often has little to gain from a weak key that many share. */
const ENOUGH_MATCHES = 2;
const FEW_HOLDERS = 12;

const reader = new Profile();

/** Namesakes have much the same candidates, whose bytes then stay in the processor's cache. */
export function namesakesTogether(view: MasterView, slice: Records): Int32Array {
  return sortStably(slice, (record) => {
    const { familySound, givenSound, organizationSound } = reader.load(view.featuresOf(record));
    return ((familySound.hash() ^ organizationSound.hash()) >>> 1) ^ givenSound.at(0);
  });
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
export function findLinks(pairing: Pairing, scorer: Scorer, slice: Records, options: ResolveOptions = {}): Links {
  const { view } = pairing;
  const matesOf = formerMates(view, slice, options);
  const collector = new LinkCollector(view, scorer);
  const score = (holders: Holders) => collector.score(holders);
  for (const record of slice) {
    const keys = keysOf(collector.start(record));
    score({ placed: [], loose: matesOf(record) });
    for (const key of keys) if (!isWeak(key)) score(pairing.holdersFor(record, key));
    const most = collector.looseMatches >= ENOUGH_MATCHES ? FEW_HOLDERS : Infinity;
    for (const key of keys) {
      const holders = isWeak(key) ? pairing.holdersFor(record, key) : NOBODY;
      if (holders.loose.length <= most) score(holders);
    }
  }
  return collector.links();
}
