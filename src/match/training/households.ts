import { BIRTH_DATE } from "../compare/birth-date.js";
import { GIVEN } from "../compare/names.js";
import { probabilityOf } from "../comparison.js";
import { BUILT_IN_HOUSEHOLD_ODDS, type Model } from "../model.js";
import type { Scorer } from "../scorer.js";
import { level, shareTaxId } from "../scoring/agreement.js";
import { confirmsGiven } from "../scoring/people-conflicts.js";
import type { Probe } from "./probes.js";

/** The built-in odds count as this many records. */
const BUILT_IN_RECORDS = 30;
const MOST_HOUSEHOLD_ODDS = 5;
/** About 3% of people are twins, and few of those have their twin in the same file. */
const MOST_TWINS = 0.05;
const LEAST_SIGHTINGS = 100;
const MOST_TWINS_PER_RELATIVE = 5;
/** Real twins' names are seldom so close that a third spelling fits both. */
const LEAST_BRIDGED_SHARE = 0.05;
const LEAST_IDENTIFIED_SHARE = 0.85;

/**
 * How many probes have each kind of housemate. An apparent twin is `identified` by the same tax id, and `bridged` by a
 * record that goes by both names, as William Clement does by William and by Clement.
 */
type Sightings = Record<"self" | "twin" | "identified" | "bridged" | "relative" | "unsure", number>;

function countHousemates(scorer: Scorer, probes: readonly Probe[]): Sightings {
  const [a, b, third] = [scorer.createProfile(), scorer.createProfile(), scorer.createProfile()];
  const seen = { self: 0, twin: 0, identified: 0, bridged: 0, relative: 0, unsure: 0 };
  for (const probe of probes) {
    const kinds = new Set<keyof Sightings>();
    a.load(probe.features);
    const housemates = probe.candidates.filter(({ features }) => scorer.sum.shareHousehold(a, b.load(features)));
    const isBridged = () =>
      housemates.some(({ features }) => confirmsGiven(third.load(features), a) && confirmsGiven(third, b));
    for (const { features } of housemates) {
      const given = level(GIVEN, a, b.load(features));
      const birth = level(BIRTH_DATE, a, b);
      if (given === undefined) continue;
      if (given.id !== "different") kinds.add("self");
      else if (birth?.id === "different") kinds.add("relative");
      else if (!birth?.agreement) kinds.add("unsure");
      else {
        kinds.add("twin");
        if (shareTaxId(a, b)) kinds.add("identified");
        if (!kinds.has("bridged") && isBridged()) kinds.add("bridged");
      }
    }
    for (const kind of kinds) seen[kind] += 1;
  }
  return seen;
}

/**
 * Twins come with parents and siblings. Where they are many and other relatives all but absent, they are either misnamed
 * duplicates or the subject of the list. Only positive evidence makes them the former.
 */
function judgeGivenNames(
  { self, twin, identified, bridged, relative }: Sightings,
  probes: number,
): Model["givenNames"] {
  const areTooMany = twin >= Math.max(LEAST_SIGHTINGS, MOST_TWINS * probes, MOST_TWINS_PER_RELATIVE * relative);
  if (!areTooMany || self <= 2 * twin) return "reliable";
  if (identified >= LEAST_IDENTIFIED_SHARE * twin) return "unreliable";
  return bridged >= LEAST_BRIDGED_SHARE * twin ? "doubtful" : "reliable";
}

/** Learns who shares a household here. */
export function surveyHouseholds(
  scorer: Scorer,
  probes: readonly Probe[],
): Pick<Model, "householdOdds" | "givenNames"> {
  const seen = countHousemates(scorer, probes);
  const givenNames = judgeGivenNames(seen, probes.length);
  const builtIn = probabilityOf(BUILT_IN_HOUSEHOLD_ODDS);
  const others = seen.relative + (givenNames === "reliable" ? seen.twin + seen.unsure : 0);
  const odds = (seen.self + BUILT_IN_RECORDS * builtIn) / (others + BUILT_IN_RECORDS * (1 - builtIn));
  return { householdOdds: Math.min(MOST_HOUSEHOLD_ODDS, Math.max(0, Math.log2(odds))), givenNames };
}
