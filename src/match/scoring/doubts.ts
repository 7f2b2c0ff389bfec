import { GIVEN } from "../compare/names.js";
import type { Evidence } from "../comparison.js";
import { valueId } from "../frequencies.js";
import type { Model } from "../model.js";
import type { Profile } from "../profile.js";
import { same } from "../text/similarity.js";
import { hashText } from "../text/span.js";
import { level, sharePersonalDetail, shareTaxId } from "./agreement.js";
import type { Sum } from "./sum.js";

/**
 * Why two people's records are not yet a match, whatever they weigh. Unlike a conflict, a doubt does not stop them from
 * meeting through a third record.
 */
export type Doubt = Omit<Evidence, "weight">;

const LEAST_SUPPORT = 2;
/** Until it is known which names are common, a town or postal code is too little. */
const LEAST_SUPPORT_UNTRAINED = 8;
const LEAST_HOLDERS_OF_A_NAME = 3;
const GIVEN_SALT = hashText(GIVEN.name);
const NAME_ALONE: Doubt = { field: "name", level: "nothing_else" };
const COLUMNS_ALONE: Doubt = { field: "columns", level: "nothing_else" };
const ONE_SUFFIX: Doubt = { field: "name.suffix", level: "on_one_side" };
const KINDRED_NAME: Doubt = { field: "name.given", level: "may_be_a_relative" };

const isEstablished = ({ frequencies, given }: Profile) =>
  frequencies.holders(valueId(GIVEN_SALT, given.hash())) >= LEAST_HOLDERS_OF_A_NAME;

/** Close in spelling but not in sound, and either rhyming or each borne by several people here. */
function mayBeTwoNames(a: Profile, b: Profile): boolean {
  const rhyme = a.given.hash(1) === b.given.hash(1);
  return !same(a.givenSound, b.givenSound) && (rhyme || (isEstablished(a) && isEstablished(b)));
}

function likeRelatives(a: Profile, b: Profile): Doubt | undefined {
  const given = level(GIVEN, a, b)?.id;
  // Twins share a birth date, and often the sound of their names.
  const isClose = given === "typo" || given === "resembles";
  if ((given === "kindred" || (isClose && mayBeTwoNames(a, b))) && !shareTaxId(a, b)) return KINDRED_NAME;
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
  return model.hasRelatives ? likeRelatives(a, b) : undefined;
}
