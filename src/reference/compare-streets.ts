import { distance } from "fastest-levenshtein";
import { isMisspelling } from "../fields/country/place-name.js";
import type { StreetKey } from "./street-key.js";
import { typesAgree } from "./street-words.js";

/** How a typed street stands to a listed one, best first. */
export const Likeness = {
  same: 0,
  /** A direction or type was left out. */
  incomplete: 1,
  /** A slip of the fingers. */
  misspelt: 2,
  misspeltAndIncomplete: 3,
  /** Near enough to offer, never to apply: another direction or type, or a name that is further off. */
  similar: 4,
} as const;
export type Likeness = (typeof Likeness)[keyof typeof Likeness];

export const worseOf = (a: Likeness, b: Likeness) => Math.max(a, b) as Likeness;

const SHORTEST_WITH_TWO_EDITS = 6;
const SHORTEST_WITH_THREE_EDITS = 11;
const SHORTEST_WITH_ONE_EDIT = 3;

/** How far a typed name may be from one that is offered in its place. */
export function editsAllowed({ length }: string): number {
  if (length >= SHORTEST_WITH_THREE_EDITS) return 3;
  if (length >= SHORTEST_WITH_TWO_EDITS) return 2;
  return length >= SHORTEST_WITH_ONE_EDIT ? 1 : 0;
}

const digitsOf = (name: string) => name.replace(/\D/g, "");
const sortedLetters = (name: string) => [...name].sort().join("");

function compareNames(typed: string, listed: string): Likeness | undefined {
  if (typed === listed) return Likeness.same;
  const edits = distance(typed, listed);
  const isSwap = edits === 2 && sortedLetters(typed) === sortedLetters(listed);
  if (edits > editsAllowed(typed) && !isSwap) return undefined;
  // 121st Street is no misspelling of 122nd.
  if (digitsOf(typed) !== digitsOf(listed)) return undefined;
  // Fingers seldom miss the first letter, and Holly and Molly are both streets.
  const isOneSlip = (edits === 1 || isSwap) && typed[0] === listed[0] && isMisspelling(typed, listed);
  return isOneSlip ? Likeness.misspelt : Likeness.similar;
}

function compareTypes(typed: string, listed: string): Likeness {
  if (typesAgree(typed, listed)) return Likeness.same;
  if (typed === "") return Likeness.incomplete;
  return isMisspelling(typed, listed) ? Likeness.misspelt : Likeness.similar;
}

function compareDirections(typed: StreetKey, listed: StreetKey): Likeness {
  if (typed.before === listed.before && typed.after === listed.after) return Likeness.same;
  // "Main St N" for N Main St names the same direction.
  const isListed = (direction: string) => direction === "" || direction === listed.before || direction === listed.after;
  return isListed(typed.before) && isListed(typed.after) ? Likeness.incomplete : Likeness.similar;
}

export function compareStreets(typed: StreetKey, listed: StreetKey): Likeness | undefined {
  const name = compareNames(typed.name, listed.name);
  if (name === undefined) return undefined;
  const rest = worseOf(compareTypes(typed.type, listed.type), compareDirections(typed, listed));
  if (name === Likeness.similar && rest === Likeness.similar) return undefined;
  if (name === Likeness.misspelt && rest === Likeness.incomplete) return Likeness.misspeltAndIncomplete;
  return worseOf(name, rest);
}

/** Whether two listings name one street, as when two files cover the same town. */
export function isSameStreet(a: StreetKey, b: StreetKey): boolean {
  return a.name === b.name && a.before === b.before && a.after === b.after && typesAgree(a.type, b.type);
}
