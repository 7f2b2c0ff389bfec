import type { AddressParts } from "./parsed-address.js";
import { USPS } from "./postal-style.js";
import { DeliverySearch, spansOf } from "./read/search.js";
import { termOf } from "./words/lexicon.js";
import { tokenize } from "./words/tokenize.js";
import { formatBox, formatStreet, formatUnit, joined } from "./write/format.js";
import { addStreetParts, type StreetParts } from "./write/street-parts.js";
import { innermost, readUnit } from "./write/unit-parts.js";

/** A unit with more words than this is taken as it stands. */
const MOST_UNIT_WORDS = 8;

/** An upper-case word's USPS directional or suffix abbreviation, else the word itself. */
export function standardStreetWord(word: string): string {
  const { direction, suffix } = termOf(word);
  return direction ?? suffix ?? word;
}

/** Reads a street that has no house number, as reference files list it. */
export function parseStreet(street: string): StreetParts {
  const words = tokenize(street, "address");
  const parts: StreetParts = {};
  if (words.length > 0) addStreetParts(words, 0, USPS, parts);
  return parts;
}

/** Reads a unit, with or without its designator. Of a building and a unit within it, gives the unit. */
export function parseUnit(text: string): Pick<AddressParts, "unitType" | "unitNumber"> {
  const words = tokenize(text, "address2");
  if (words.length === 0) return {};
  const spans = words.length > MOST_UNIT_WORDS ? [] : spansOf(new DeliverySearch(words).bestUpTo(words.length), words);
  const units = spans.every((span) => span.kind === "unit") ? spans.map((span) => readUnit(span.words, USPS)) : [];
  const { type, number } = innermost(units) ?? readUnit(words, USPS);
  const isDesignated = type !== "#" || text.includes("#");
  return { ...(isDesignated && { unitType: type }), ...(number && { unitNumber: number }) };
}

/** The delivery line: number, street, unit and box. */
export function formatStreetLine(parts: AddressParts): string {
  return joined(formatStreet(parts), formatUnit(parts), formatBox(parts));
}
