import { type Field, levelOf } from "../compare/field.js";
import { probabilityOf } from "../comparison.js";
import type { Features } from "../master-view.js";
import type { Model } from "../model.js";
import type { Scorer } from "../scorer.js";
import { LevelCounts } from "./level-counts.js";
import type { Random } from "./random.js";

/** A record and its candidates. `known` is a steward's finding: 1 for the same, 0 for different. */
export type Probe = { features: Features; candidates: { features: Features; known?: number }[] };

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

/** Counts levels over random pairs of entities. */
export function countUnrelated(
  scorer: Scorer,
  entities: readonly Features[][],
  pairs: number,
  random: Random,
): LevelCounts {
  const counts = new LevelCounts(scorer.fields);
  const levels = new Int8Array(scorer.fields.length);
  const [a, b] = [scorer.createProfile(), scorer.createProfile()];
  const memberOf = (members: Features[] = []) => members[random(members.length)];
  for (let pair = 0; pair < pairs && entities.length > 1; pair += 1) {
    const first = random(entities.length);
    const second = (first + 1 + random(entities.length - 1)) % entities.length;
    const [left, right] = [memberOf(entities[first]), memberOf(entities[second])];
    if (!left || !right) continue;
    a.load(left);
    b.load(right);
    for (const [i, field] of scorer.fields.entries()) levels[i] = levelOf(field, a, b);
    counts.add(levels, 1);
  }
  return counts;
}

/** The E step: counts levels over the candidates, each by its chance of being a duplicate. Prunes the hopeless. */
export function expect(scorer: Scorer, probes: readonly Probe[]): Expectation {
  const counts = new LevelCounts(scorer.fields);
  let duplicated = 0;
  let entities = 0;
  for (const probe of probes) {
    scorer.hold(probe.features);
    const seen: { levels: Int8Array; chance: number }[] = [];
    probe.candidates = probe.candidates.filter(({ features, known }) => {
      const weight = scorer.weigh(features, known === undefined ? HOPELESS : -Infinity);
      if (weight < HOPELESS && known === undefined) return false;
      // Relatives must never be learned as duplicates, however much else they share.
      const chance = known ?? (scorer.conflict() ? 0 : probabilityOf(weight));
      seen.push({ levels: scorer.levels.slice(), chance });
      return true;
    });
    const duplicates = seen.reduce((sum, { chance }) => sum + chance, 0);
    // Each record has one vote, or the largest entity's pairs would drown the rest.
    for (const { levels, chance } of seen) counts.add(levels, chance / Math.max(1, duplicates));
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
      return [level.id, { m, u }];
    });
    return [field.name, Object.fromEntries(levels)];
  });
  return Object.fromEntries(weights);
}
