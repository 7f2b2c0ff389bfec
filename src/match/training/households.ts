import { BIRTH_DATE } from "../compare/birth-date.js";
import { GIVEN } from "../compare/names.js";
import { probabilityOf } from "../comparison.js";
import { BUILT_IN_HOUSEHOLD_ODDS, type Model } from "../model.js";
import type { Scorer } from "../scorer.js";
import { level } from "../scoring/agreement.js";
import type { Probe } from "./probes.js";

/** The built-in odds count as this many records. */
const BUILT_IN_RECORDS = 30;
const MOST_HOUSEHOLD_ODDS = 5;
/** About 3% of people are twins, and few of those have their twin in the same file. */
const MOST_TWINS = 0.05;
const LEAST_SIGHTINGS = 100;
const MOST_TWINS_PER_RELATIVE = 5;

/**
 * Learns who shares a household here, by counting the probes that have each kind of housemate. Twins come with parents
 * and siblings: where "twins" are too many to be real, and other relatives all but absent, they are misnamed duplicates.
 */
export function surveyHouseholds(
  scorer: Scorer,
  probes: readonly Probe[],
): Pick<Model, "householdOdds" | "hasRelatives"> {
  const [a, b] = [scorer.createProfile(), scorer.createProfile()];
  const seen = { self: 0, twin: 0, relative: 0, unsure: 0 };
  for (const probe of probes) {
    const housemates = new Set<keyof typeof seen>();
    a.load(probe.features);
    for (const { features } of probe.candidates) {
      if (!scorer.sum.shareHousehold(a, b.load(features))) continue;
      const given = level(GIVEN, a, b);
      const birth = level(BIRTH_DATE, a, b);
      if (given === undefined) continue;
      if (given.id !== "different") housemates.add("self");
      else if (birth?.id === "different") housemates.add("relative");
      else housemates.add(birth?.agreement ? "twin" : "unsure");
    }
    for (const kind of housemates) seen[kind] += 1;
  }
  const { self, twin, relative, unsure } = seen;
  const areMisnamed =
    twin >= Math.max(LEAST_SIGHTINGS, MOST_TWINS * probes.length, MOST_TWINS_PER_RELATIVE * relative) &&
    self > 2 * twin;
  const builtIn = probabilityOf(BUILT_IN_HOUSEHOLD_ODDS);
  const others = relative + (areMisnamed ? 0 : twin + unsure);
  const odds = (self + BUILT_IN_RECORDS * builtIn) / (others + BUILT_IN_RECORDS * (1 - builtIn));
  return { householdOdds: Math.min(MOST_HOUSEHOLD_ODDS, Math.max(0, Math.log2(odds))), hasRelatives: !areMisnamed };
}
