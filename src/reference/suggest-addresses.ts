import { formatStreetLine } from "../fields/address/street-line.js";
import type { FieldValues } from "../fields/standard-fields.js";
import { isSameBuilding } from "./find-buildings.js";
import { type NameQuery, type PartialAddress, readPartialAddress } from "./partial-address.js";
import type { ReferenceIndex } from "./reference-index.js";
import type { Listing, Street } from "./set-reader.js";
import { inFull, typesAgree, wordsOf } from "./street-words.js";

export type Suggestion = {
  label: string;
  values: FieldValues<"address" | "city" | "region" | "postalCode">;
};

export const DEFAULT_SUGGESTIONS = 8;

/** Bounds on the work of one keystroke, however little it narrows the search. */
const MOST_STREETS_PROBED = 20_000;
const MOST_STREETS_READ = 2_000;

/** Whether the words after the street's name begin its type, direction, town, region or postal code. */
function fitsRest({ key, place }: Street, { before, rest }: NameQuery): boolean {
  if (before && key.before !== before && key.after !== before) return false;
  return rest.every((word) => {
    const full = inFull(word);
    if (key.type.startsWith(word) || typesAgree(full, key.type)) return true;
    if (key.after.startsWith(word) || key.after === full || key.before === full) return true;
    if (place.region.startsWith(word) || place.code.startsWith(word)) return true;
    return (
      place.town.startsWith(word) || wordsOf(place.city).some((part) => part.startsWith(word) || inFull(part) === full)
    );
  });
}

function* streetsFitting(typed: PartialAddress, reference: ReferenceIndex): Generator<Street> {
  let [probed, read] = [0, 0];
  for (const query of typed.names) {
    for (const reader of reference.readers) {
      for (const id of reader.idsByName(query.name, query.match)) {
        if (++probed > MOST_STREETS_PROBED) return;
        if (typed.number !== undefined && !reader.hasNumber(id, typed.number)) continue;
        if (++read > MOST_STREETS_READ) return;
        const street = reader.street(id);
        if (fitsRest(street, query)) yield street;
      }
    }
  }
}

/** A building's units are listed only once one is being typed, or they would crowd out every other street. */
function listingsFitting(street: Street, { number, mark, unit }: PartialAddress): Listing[] {
  if (number === undefined) return [{ street }];
  return street.place.set.listingsAt(street, number).filter(({ door }) => {
    if (!door) return unit === undefined;
    return door.mark.startsWith(mark) && (unit === undefined || (door.unit !== "" && door.unit.startsWith(unit)));
  });
}

function lineOf({ street, door }: Listing, { number, unit }: PartialAddress): string {
  const houseNumber = number === undefined ? undefined : `${door?.prefix ?? ""}${number}${door?.suffix ?? ""}`;
  const unitParts = unit !== undefined && { unitType: door?.unitType, unitNumber: door?.unitNumber };
  return formatStreetLine({ houseNumber, ...street.parts, ...unitParts });
}

function suggestionOf(address: string, { place: { city, region, postalCode } }: Street): Suggestion {
  const lastLine = [city, region, postalCode].filter(Boolean).join(" ");
  const values = { address, ...(city && { city }), ...(region && { region }), ...(postalCode && { postalCode }) };
  return { label: lastLine ? `${address}, ${lastLine}` : address, values };
}

/** The listed addresses that begin as typed, or the streets if no house number was. */
export function suggestAddresses(text: string, reference: ReferenceIndex, limit = DEFAULT_SUGGESTIONS): Suggestion[] {
  const typed = readPartialAddress(text);
  const found: { listing: Listing; line: string }[] = [];
  for (const street of streetsFitting(typed, reference)) {
    for (const listing of listingsFitting(street, typed)) {
      const line = lineOf(listing, typed);
      const isRepeat = found.some((other) => other.line === line && isSameBuilding(other.listing, listing));
      if (!isRepeat && found.length < limit) found.push({ listing, line });
    }
    if (found.length === limit) break;
  }
  return found.map(({ listing, line }) => suggestionOf(line, listing.street));
}
