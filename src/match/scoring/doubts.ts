import { EMAIL } from "../compare/identifiers.js";
import { GIVEN, MIDDLE } from "../compare/names.js";
import type { Evidence } from "../comparison.js";
import type { Model } from "../model.js";
import type { Profile } from "../profile.js";
import { differ, same } from "../text/similarity.js";
import { agrees, differs, level, sharePersonalDetail, shareTaxId } from "./agreement.js";
import type { Sum } from "./sum.js";
import { mayBeRelatives } from "./twins.js";

/**
 * Why two people's records are not yet a match, whatever they weigh. Unlike a conflict, a doubt does not stop them from
 * meeting through a third record.
 */
export type Doubt = Omit<Evidence, "weight">;

const LEAST_SUPPORT = 2;
/** Until it is known which names are common, a town or postal code is too little. */
const LEAST_SUPPORT_UNTRAINED = 8;
const NAME_ALONE: Doubt = { field: "name", level: "nothing_else" };
const COLUMNS_ALONE: Doubt = { field: "columns", level: "nothing_else" };
const ONE_SUFFIX: Doubt = { field: "name.suffix", level: "on_one_side" };
const OTHER_SEX: Doubt = { field: "sex", level: "may_be_a_relative" };
const OTHER_MIDDLE_NAME: Doubt = { field: "name.middle", level: "may_be_a_relative" };
const KINDRED_NAME: Doubt = { field: "name.given", level: "may_be_a_relative" };

const rhyme = (a: Profile, b: Profile) => a.given.hash(1) === b.given.hash(1) && !same(a.givenSound, b.givenSound);

/** Twins share a birth date, and often the sound of their names or the first of them: Mary Ann and Mary Beth. */
function likeTwins(a: Profile, b: Profile, given: string | undefined): Doubt | undefined {
  if (given === "kindred" || ((given === "typo" || given === "resembles") && rhyme(a, b))) return KINDRED_NAME;
  if (agrees(EMAIL, a, b)) return undefined;
  if (given === "resembles" && !same(a.givenSound, b.givenSound)) return KINDRED_NAME;
  if (given !== "same" && differ(a.sex, b.sex)) return OTHER_SEX;
  return differs(MIDDLE, a, b) ? OTHER_MIDDLE_NAME : undefined;
}

function likeRelatives(a: Profile, b: Profile): Doubt | undefined {
  const given = level(GIVEN, a, b)?.id;
  const doubt = likeTwins(a, b, given);
  if (doubt && !shareTaxId(a, b)) return doubt;
  // A father often gives no suffix where his son gives Jr, or lends his middle name to him.
  const hasOneSuffix = (a.generation.length === 0) !== (b.generation.length === 0);
  if ((!hasOneSuffix && given !== "middle_name") || sharePersonalDetail(a, b)) return undefined;
  return hasOneSuffix ? ONE_SUFFIX : KINDRED_NAME;
}

export function doubtAbout(
  a: Profile,
  b: Profile,
  { beyondName, beyondColumns }: Sum,
  model: Model,
): Doubt | undefined {
  const isTrained = model.frequencies.counts.length > 0;
  if (beyondName < (isTrained ? LEAST_SUPPORT : LEAST_SUPPORT_UNTRAINED)) return NAME_ALONE;
  if (beyondColumns < LEAST_SUPPORT) return COLUMNS_ALONE;
  return mayBeRelatives(model.givenNames, a, b) ? likeRelatives(a, b) : undefined;
}
