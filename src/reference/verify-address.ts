import type { ParsedAddress } from "../fields/address/parsed-address.js";
import type { StandardAddress } from "../fields/address/standard-address.js";
import type { Question } from "../fields/outcome.js";
import { chooseDoor, listingOfDoor } from "./choose-door.js";
import { adoptReading, agreedPart, applyBuilding, choicesOf, isCertainPlace } from "./corrections.js";
import type { Building } from "./find-buildings.js";
import { askUnit, askWhichAddress, doubtNumber, doubtStreet, inOrder } from "./questions.js";
import { otherReadings } from "./readings.js";
import type { ReferenceIndex } from "./reference-index.js";
import { findAsTyped, findNearest, type Search, searchFor } from "./search-area.js";
import type { Listing } from "./set-reader.js";

function concluded(address: StandardAddress, verification: ParsedAddress["verification"], question?: Question) {
  // A question from the reference data knows more than the rule set's own about the same thing.
  const questions = question
    ? [...address.questions.filter(({ id }) => id !== question.id), question]
    : address.questions;
  return { ...address, parsed: { ...address.parsed, verification }, questions };
}

function confirmed(address: StandardAddress, building: Building, { latitude, longitude }: Listing): StandardAddress {
  // Not a spread: adding members to a spread copy is several times slower, and most checks end here.
  const parsed = Object.assign({}, address.parsed);
  parsed.verification = "confirmed";
  const county = agreedPart(building, "county");
  if (county) parsed.county = county;
  if (latitude !== undefined) [parsed.latitude, parsed.longitude] = [latitude, longitude];
  return { ...address, parsed };
}

/** The street and place are settled, which leaves the letter or unit. */
function atBuilding(typed: StandardAddress, { door, number }: Search, building: Building): StandardAddress {
  const address = applyBuilding(typed, building);
  const finding = chooseDoor(door, building.listings);
  if (finding.kind === "found") return confirmed(address, building, finding.listing);
  if (finding.kind === "other_number") {
    const numbers = finding.doors.map(({ prefix, suffix }) => ({ houseNumber: `${prefix}${number}${suffix}` }));
    const areSeveral = door.mark === "" && numbers.length > 1;
    return concluded(address, areSeveral ? "ambiguous" : "unconfirmed", doubtNumber(address, numbers));
  }
  const units = finding.doors.map(({ unitType, unitNumber }) => ({ unitType, unitNumber }));
  return concluded(address, finding.kind === "unit_needed" ? "ambiguous" : "unconfirmed", askUnit(address, units));
}

/** Number 100 fits a listed 100 better than a listed 100 1/2. */
function withTypedMark({ door: typed }: Search, buildings: Building[]): Building[] {
  if (buildings.length < 2) return buildings;
  const marked = buildings.filter(({ listings }) => chooseDoor(typed, listings).kind !== "other_number");
  return marked.length > 0 ? marked : buildings;
}

function amongFitting(address: StandardAddress, search: Search, fitting: Building[], isSure: boolean) {
  const buildings = withTypedMark(search, fitting);
  const [only] = buildings;
  if (only && buildings.length === 1 && isSure) return atBuilding(address, search, only);
  const question = askWhichAddress(address, inOrder(address, choicesOf(address.parsed, buildings)));
  return concluded(address, buildings.length > 1 ? "ambiguous" : "unconfirmed", question);
}

function amongNearest(address: StandardAddress, search: Search, reference: ReferenceIndex): StandardAddress {
  const { buildings, fit } = findNearest(search, reference);
  if (buildings.length === 0) {
    if (search.area.here.length === 0) return address;
    return concluded(address, "unconfirmed", search.named.length > 0 ? doubtNumber(address) : doubtStreet(address));
  }
  if (fit === "loose") {
    return concluded(address, "unconfirmed", askWhichAddress(address, choicesOf(address.parsed, buildings)));
  }
  const isSure = fit === "sure" && buildings.every(({ street }) => isCertainPlace(address.parsed, street.place));
  return amongFitting(address, search, buildings, isSure);
}

/** A word becomes a unit only where that very unit is listed. */
function bearsOut({ door }: Search, { listings }: Building, hasNewUnit: boolean): boolean {
  return hasNewUnit ? listingOfDoor(door, listings) !== undefined : chooseDoor(door, listings).kind !== "other_number";
}

/**
 * Looks an address up in the reference data. Where one listed address fits, it is applied, with its county and
 * coordinates; where several fit or none does, the address stays as typed and gains a question.
 */
export function verifyAddress(address: StandardAddress, reference: ReferenceIndex): StandardAddress {
  if (reference.sets.length === 0) return address;
  const isTownTyped = address.parsed.tokens.some(({ label }) => label === "city");
  const search = searchFor(address.parsed, isTownTyped, reference);
  const buildings = search ? findAsTyped(search) : [];
  const asTyped = search && buildings.length > 0 ? amongFitting(address, search, buildings, true) : undefined;
  if (asTyped?.parsed.verification === "confirmed") return asTyped;

  for (const reading of otherReadings(address, reference, search !== undefined)) {
    const hasNewUnit = reading.unitNumber !== undefined && reading.unitNumber !== address.parsed.unitNumber;
    // The building is found, so only a reading that finds its unit can do better.
    if (asTyped && !hasNewUnit) continue;
    const other = searchFor(reading, isTownTyped || reading.city !== address.parsed.city, reference);
    const fitting = other ? findAsTyped(other).filter((building) => bearsOut(other, building, hasNewUnit)) : [];
    if (other && fitting.length > 0) return amongFitting(adoptReading(address, reading), other, fitting, true);
  }
  return asTyped ?? (search ? amongNearest(address, search, reference) : address);
}
