import type { Field } from "../compare/field.js";
import { probabilityOf } from "../comparison.js";
import type { Features } from "../master-view.js";
import type { Model } from "../model.js";
import type { Scorer } from "../scorer.js";
import { Coincidences } from "./find-overlaps.js";
import { LevelCounts } from "./level-counts.js";
import type { Probe } from "./probes.js";
import type { Random } from "./random.js";

export type Expectation = {
  counts: LevelCounts;
  /** How many of the probes have a duplicate. */
  duplicated: number;
  /** Entities for each record: 1 in a collection without duplicates. */
  entitiesPerRecord: number;
};

/** The built-in shares count as this many duplicates, so that a small file moves them little. */
const BUILT_IN_DUPLICATES = 30;
const BUILT_IN_DUPLICATES_OF_A_COLUMN = 5;
/** Pairs below this weight add nothing to an estimate, and are left out of later passes. */
const HOPELESS = -14;
const CERTAIN = 30;
/** Any value may be wrong or out of date, however seldom that was seen. */
const LEAST_DISAGREEING = 0.02;

/** Counts levels over random pairs of entities. */
export function countUnrelated(scorer: Scorer, entities: readonly Features[][], pairs: number, random: Random) {
  const coincidences = new Coincidences(scorer.fields);
  const counts = new LevelCounts(scorer.fields);
  const memberOf = (members: Features[] = []) => members[random(members.length)];
  for (let pair = 0; pair < pairs && entities.length > 1; pair += 1) {
    const first = random(entities.length);
    const second = (first + 1 + random(entities.length - 1)) % entities.length;
    const [left, right] = [memberOf(entities[first]), memberOf(entities[second])];
    if (!left || !right) continue;
    scorer.hold(left);
    // Two of the entities may yet prove to be one.
    const chance = 1 - probabilityOf(scorer.weigh(right, -Infinity));
    counts.add(scorer.sum.levels, chance);
    coincidences.add(scorer.sum.levels, chance);
  }
  return { counts, overlaps: coincidences.overlaps() };
}

type Sighting = { levels: Int8Array; odds: number; distinctSet: number };

/** A record has at most one duplicate in a duplicate-free file, so its candidates from there compete. */
function chanceOf({ odds, distinctSet }: Sighting, all: readonly Sighting[]): number {
  if (distinctSet === 0) return odds / (1 + odds);
  return odds / all.reduce((sum, other) => (other.distinctSet === distinctSet ? sum + other.odds : sum), 1);
}

/** The E step: counts levels over the candidates, each by its chance of being a duplicate. Prunes the hopeless. */
export function expect(scorer: Scorer, probes: readonly Probe[]): Expectation {
  const counts = new LevelCounts(scorer.fields);
  let duplicated = 0;
  let entities = 0;
  for (const probe of probes) {
    scorer.hold(probe.features);
    const seen: Sighting[] = [];
    probe.candidates = probe.candidates.filter(({ features, distinctSet, isSame }) => {
      const weight = scorer.weigh(features, isSame ? -Infinity : HOPELESS);
      // Relatives must never be learned as duplicates, however much else they share.
      if (!isSame && (weight < HOPELESS || scorer.conflict())) return false;
      seen.push({ levels: scorer.sum.levels.slice(), odds: 2 ** (isSame ? CERTAIN : weight), distinctSet });
      return true;
    });
    const duplicates = seen.reduce((sum, sighting) => sum + chanceOf(sighting, seen), 0);
    // Each record has one vote, or the largest entity's pairs would drown the rest.
    for (const sighting of seen) counts.add(sighting.levels, chanceOf(sighting, seen) / Math.max(1, duplicates));
    duplicated += Math.min(1, duplicates);
    entities += 1 / (1 + duplicates);
  }
  return { counts, duplicated, entitiesPerRecord: entities / probes.length };
}

/** The M step, shrunk toward the built-in shares. An unknown column has none, and is shrunk toward saying nothing. */
export function maximize(fields: readonly Field[], unrelated: LevelCounts, duplicates?: LevelCounts): Model["weights"] {
  const weights = fields.map((field, f) => {
    const isColumn = field.traits.includes("column");
    const strength = isColumn ? BUILT_IN_DUPLICATES_OF_A_COLUMN : BUILT_IN_DUPLICATES;
    const levels = field.levels.map((level, l) => {
      // One imagined sighting keeps a level too rare to turn up among random pairs near its built-in share.
      const u = (unrelated.of(f, l) + 1) / (unrelated.total(f) + 1 / level.u);
      const m =
        ((duplicates?.of(f, l) ?? 0) + strength * (isColumn ? u : level.m)) / ((duplicates?.total(f) ?? 0) + strength);
      return [level.id, { m: Math.max(m, u * LEAST_DISAGREEING), u }] as const;
    });
    // Closer agreement never weighs less, though too few pairs may have shown it.
    let ratio = 0;
    for (const [l, [, shares]] of [...levels.entries()].toReversed()) {
      if (!isColumn && field.levels[l]?.least === undefined) continue;
      ratio = Math.max(ratio, shares.m / shares.u);
      Object.assign(shares, { m: shares.u * ratio });
    }
    return [field.name, Object.fromEntries(levels)];
  });
  return Object.fromEntries(weights);
}
