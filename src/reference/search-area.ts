import type { AddressParts } from "../fields/address/parsed-address.js";
import { Likeness, worseOf } from "./compare-streets.js";
import { type DoorKey, doorKeyOf, splitHouseNumber } from "./door.js";
import { type Building, buildingsOn, type StreetFit, streetsLike, streetsNamed } from "./find-buildings.js";
import { routesNumberedAlike } from "./numbered-routes.js";
import type { Area, ReferenceIndex } from "./reference-index.js";
import { keysOf, type StreetKey, streetWords } from "./street-key.js";
import { misspeltDirection } from "./street-words.js";

/** One reading of an address, ready to look up. */
export type Search = {
  parts: AddressParts;
  area: Area;
  number: number;
  door: DoorKey;
  words: string[];
  keys: StreetKey[];
  /** The streets of that name in the places that agree with what was typed. */
  named: StreetFit[];
};

/** The buildings that fit best. A lone `sure` fit is applied unasked; `loose` ones contradict something typed. */
export type Found = { buildings: Building[]; fit: "sure" | "likely" | "loose" };

const LONGEST_STREET_NAME = 100;

export function searchFor(parts: AddressParts, isTownTyped: boolean, reference: ReferenceIndex): Search | undefined {
  const { houseNumber, streetName } = parts;
  if (!houseNumber || !streetName || streetName.length > LONGEST_STREET_NAME) return undefined;
  const area = reference.areaOf(parts, isTownTyped && parts.city !== undefined);
  const number = area && splitHouseNumber(houseNumber);
  if (!area || !number) return undefined;
  const words = streetWords(parts);
  const keys = keysOf(words);
  const named = streetsNamed(area.here, keys);
  return { parts, area, number: number.whole, door: doorKeyOf(number, parts), words, keys, named };
}

/** The buildings listed just as typed. A postal code settles the place, whatever name its town was given. */
export function findAsTyped({ area, keys, number, named }: Search): Building[] {
  const here = buildingsOn(named, number, Likeness.same);
  return here.length > 0 ? here : buildingsOn(streetsNamed(area.sameCode, keys), number, Likeness.same);
}

const byLikeness = (a: Building, b: Building) => a.likeness - b.likeness;

/** With a lone letter in it, as in Avenue B, a name is one edit from a different street. */
const hasLoneLetter = (words: string[]) => words.some((word) => word.length === 1);

/** A slip may be in the name, in the direction before it, or in a last word that was meant as the type. */
function misspeltStreets({ area, number, words }: Search): StreetFit[] {
  const [first = "", ...rest] = words;
  const direction = misspeltDirection(first);
  const redirected = direction ? streetsNamed(area.here, keysOf([direction, ...rest])) : [];
  return [
    ...redirected.map(({ street, likeness }) => ({ street, likeness: worseOf(likeness, Likeness.misspelt) })),
    ...streetsLike(
      area.here,
      keysOf(words, () => true),
      number,
    ),
  ];
}

/** What an address that is not listed as typed may have meant, from the smallest change to the largest. */
export function findNearest(search: Search, reference: ReferenceIndex): Found {
  const { parts, area, number, words, keys } = search;
  const named = [...search.named, ...routesNumberedAlike(area.here, keys, parts.region)];
  // A street that exists as typed may just have a house that the file lacks.
  const isRealStreet = named.some(({ likeness }) => likeness === Likeness.same);
  const isCovered = area.here.length > 0;

  const completed = buildingsOn(named, number, Likeness.incomplete);
  const underOtherCode = buildingsOn(streetsNamed(area.sameTown, keys), number, Likeness.same);
  if (completed.length + underOtherCode.length > 0) {
    return { buildings: [...completed, ...underOtherCode], fit: isCovered && !isRealStreet ? "sure" : "likely" };
  }

  const alike = buildingsOn([...named, ...misspeltStreets(search)], number).sort(byLikeness);
  const best = alike[0]?.likeness ?? Likeness.similar;
  if (best < Likeness.similar && named.length === 0) {
    const misspelt = alike.filter(({ likeness }) => likeness === best);
    const isRealName = keys.some(({ name }) => reference.knowsStreetName(name));
    return { buildings: misspelt, fit: isRealName || hasLoneLetter(words) ? "likely" : "sure" };
  }

  const nearby = isCovered ? [...area.sameCode, ...area.sameTown, ...reference.placesAround(area)] : area.sameCode;
  const elsewhere = buildingsOn(streetsNamed(nearby, keys), number, Likeness.incomplete);
  return { buildings: [...alike, ...elsewhere].sort(byLikeness), fit: "loose" };
}
