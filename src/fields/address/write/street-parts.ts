import type { AddressParts } from "../parsed-address.js";
import type { PostalStyle } from "../postal-style.js";
import { shapeOfStreet } from "../read/street.js";
import { at, label, valuesOf, type Word } from "../words/word.js";

export type StreetParts = Pick<AddressParts, "preDirectional" | "streetName" | "streetType" | "postDirectional">;

const ROUTE_SHORTHANDS: [RegExp, string][] = [
  [/^(?:RURAL ROUTE|R R|RR) 0*/, "RR "],
  [/^(?:HIGHWAY CONTRACT(?: ROUTE)?|STAR ROUTE|H C|HC) 0*/, "HC "],
  [/^I[- ]?(?=\d)/, "INTERSTATE "],
  [/^(?:CR|C R)[- ]?(?=\d)|^CR /, "COUNTY ROAD "],
  [/^U S /, "US "],
  [/^US[- ]?(?=\d)/, "US "],
  [/^ST (?=HIGHWAY|ROUTE|ROAD)/, "STATE "],
  [/^FARM TO MARKET (?:ROAD )?/, "FM "],
];

/** Publication 28 spells out the words of a numbered route: COUNTY ROAD 12, US HIGHWAY 50. */
function routeName(words: readonly Word[], start: number, end: number): string {
  const spelt = words
    .slice(start, end)
    .filter((word, position) => position === 0 || !word.term.isNumberSign)
    .map(({ term, value }) => term.route ?? term.weakRoute ?? term.routeOwner ?? value);
  return ROUTE_SHORTHANDS.reduce((name, [short, long]) => name.replace(short, long), spelt.join(" "));
}

function plainName(words: readonly Word[], start: number, end: number): string {
  const name = valuesOf(words, start, end);
  if (name === "PK") return "PARK";
  return at(words, start).shape === "number" ? name.replace(/^(\d+) (TH|ND|RD(?<=3 RD)|ST(?<=1 ST))$/, "$1$2") : name;
}

function directionOf(words: readonly Word[], start: number, end: number): string {
  const first = at(words, start).term.direction ?? "";
  return end - start === 2 ? first + at(words, start + 1).term.direction : first;
}

function typeOf({ term, value }: Word, style: PostalStyle): string {
  const usps = term.suffix ?? value;
  return style.streetTypes ? (style.streetTypes.get(usps) ?? value) : usps;
}

/** Labels the street in the words from `start` on, and adds its parts in standard form to `parts`. */
export function addStreetParts(words: readonly Word[], start: number, style: PostalStyle, parts: StreetParts): void {
  const end = words.length;
  const shape = shapeOfStreet(words, start, end);
  const { nameEnd, typeEnd } = shape;
  const nameStart = style.hasDirectionals ? shape.nameStart : start;
  label(words, start, nameStart, "preDirectional");
  label(words, nameStart, nameEnd, "streetName");
  label(words, nameEnd, typeEnd, "streetType");
  label(words, typeEnd, end, "postDirectional");

  if (nameStart > start) parts.preDirectional = directionOf(words, start, nameStart);
  const isUsRoute = shape.isRoute && style.system === "US";
  parts.streetName = isUsRoute ? routeName(words, nameStart, nameEnd) : plainName(words, nameStart, nameEnd);
  if (typeEnd > nameEnd) parts.streetType = typeOf(at(words, nameEnd), style);
  if (end > typeEnd) {
    parts.postDirectional = style.hasDirectionals ? directionOf(words, typeEnd, end) : valuesOf(words, typeEnd, end);
  }
}
