import { keysOf } from "../keys.js";
import { LOOSE, type MasterView } from "../master-view.js";

/** Training passes over keys with more holders than this, so that its time does not grow with the collection. */
const MOST_HOLDERS = 200;

/** The same records with no entities, so that what an earlier model joined does not teach the next. */
function withoutEntities(view: MasterView, holdersOf: (key: number) => readonly number[]): MasterView {
  return {
    eachHolder: (key, visit) => void holdersOf(key).every(visit),
    has: (record) => view.has(record),
    featuresOf: (record) => view.featuresOf(record),
    constraintsOf: (record) => view.constraintsOf(record),
    entityOf: () => LOOSE,
    membersOf: () => [],
  };
}

export function looseView(view: MasterView): MasterView {
  const common = new Set<number>();
  return withoutEntities(view, (key) => {
    if (common.has(key)) return [];
    const holders: number[] = [];
    view.eachHolder(key, (record) => holders.push(record) <= MOST_HOLDERS);
    if (holders.length <= MOST_HOLDERS) return holders;
    common.add(key);
    return [];
  });
}

/** A loose view in which keys lead only to the sample's records. */
export function sampleView(view: MasterView, sample: readonly number[]): MasterView {
  const holders = new Map<number, number[]>();
  for (const record of sample) {
    for (const key of keysOf(view.featuresOf(record))) {
      const held = holders.get(key);
      if (held) held.push(record);
      else holders.set(key, [record]);
    }
  }
  return withoutEntities(view, (key) => holders.get(key) ?? []);
}
