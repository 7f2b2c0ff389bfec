import { EMAIL, PHONE, TAX_ID } from "../compare/identifiers.js";
import { GIVEN } from "../compare/names.js";
import { ADDRESS } from "../compare/places.js";
import { valueId } from "../frequencies.js";
import type { Model } from "../model.js";
import type { Profile } from "../profile.js";
import { same } from "../text/similarity.js";
import { hashText } from "../text/span.js";
import { agrees, differs, level } from "./agreement.js";

const LEAST_HOLDERS_OF_A_NAME = 3;
const GIVEN_SALT = hashText(GIVEN.name);

const isEstablished = ({ frequencies, given }: Profile) =>
  frequencies.holders(valueId(GIVEN_SALT, given.hash())) >= LEAST_HOLDERS_OF_A_NAME;

/** Close in spelling but not in sound, and each borne by several people in the collection: Kayla and Layla. */
export function areTwoNamesHere(a: Profile, b: Profile): boolean {
  if (same(a.givenSound, b.givenSound) || !isEstablished(a) || !isEstablished(b)) return false;
  const id = level(GIVEN, a, b)?.id;
  return id === "typo" || id === "resembles" || id === "kindred";
}

/** One home, or an identifier each. */
const showTwins = (a: Profile, b: Profile) =>
  agrees(ADDRESS, a, b) || agrees(PHONE, a, b) || differs(EMAIL, a, b) || differs(TAX_ID, a, b);

export const mayBeRelatives = (givenNames: Model["givenNames"], a: Profile, b: Profile) =>
  givenNames === "reliable" || (givenNames === "doubtful" && showTwins(a, b));
