import type { AddressParts } from "./parsed-address.js";
import { COMMON_SUFFIXES, DIRECTIONS, OTHER_SUFFIXES, UNIT_TYPES } from "./vocabulary.js";

type StreetParts = Pick<AddressParts, "preDirectional" | "streetName" | "streetType" | "postDirectional">;

export const suffixOf = (word: string) => COMMON_SUFFIXES.get(word) ?? OTHER_SUFFIXES.get(word);
const wordsOf = (text: string): string[] => text.toUpperCase().match(/#|[^\s,.#]+/g) ?? [];

/** An upper-case word's USPS directional or suffix abbreviation, else the word itself. */
export function standardStreetWord(word: string): string {
  return DIRECTIONS.get(word) ?? suffixOf(word) ?? word;
}

/** Reads a street that has no house number, as reference files list it. */
export function parseStreet(street: string): StreetParts {
  const words = wordsOf(street);
  const parts: StreetParts = {};
  const take = (part: keyof StreetParts, at: number, standard: (word: string) => string | undefined) => {
    const value = words.length > 1 && standard(words.at(at) ?? "");
    if (!value) return;
    parts[part] = value;
    words.splice(at, 1);
  };
  take("postDirectional", -1, (word) => DIRECTIONS.get(word));
  take("streetType", -1, suffixOf);
  take("preDirectional", 0, (word) => DIRECTIONS.get(word));
  if (words.length > 0) parts.streetName = words.join(" ");
  return parts;
}

/** Reads a unit, with or without its designator. */
export function parseUnit(unit: string): Pick<AddressParts, "unitType" | "unitNumber"> {
  const words = wordsOf(unit);
  const unitType = UNIT_TYPES.get(words[0] ?? "");
  const unitNumber = words.filter((word, at) => word !== "#" && !(unitType && at === 0)).join(" ");
  return { ...(unitType && { unitType }), ...(unitNumber && { unitNumber }) };
}

/** The delivery line: number, street and unit, or else the PO box. */
export function formatStreetLine(parts: AddressParts): string {
  const { houseNumber, preDirectional, streetName, streetType, postDirectional, unitNumber, poBox } = parts;
  const unitType = parts.unitType ?? (unitNumber && "#");
  const box = poBox && `PO BOX ${poBox}`;
  return [houseNumber, preDirectional, streetName, streetType, postDirectional, unitType, unitNumber, box]
    .filter(Boolean)
    .join(" ");
}
