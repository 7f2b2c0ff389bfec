import { AddressParts } from "../fields/address/parsed-address.js";
import { reviseAddress } from "../fields/address/revise-address.js";
import type { StandardAddress } from "../fields/address/standard-address.js";
import { isSameStreet, Likeness } from "./compare-streets.js";
import type { Building } from "./find-buildings.js";
import { codeKey, townKey } from "./place.js";
import type { Choice } from "./questions.js";
import type { Place } from "./set-reader.js";

const REASONS = {
  reread: { code: "address.reread", message: "Divided into its parts as the town lists it." },
  completed: { code: "address.street_completed", message: "Completed from the only listed address that fits." },
  respelt: { code: "address.street_respelt", message: "The street is spelt as the town lists it." },
  placeFilled: { code: "address.place_filled", message: "Filled in from the listed address." },
  codeCorrected: {
    code: "address.postal_code_corrected",
    message: "This address is listed under another postal code.",
  },
};
const CONFIDENCE = { completed: 0.95, respelt: 0.9, codeCorrected: 0.9 };
const PARTS = AddressParts.keyof().options;
const PLACE_PARTS = ["city", "region", "postalCode"] as const;

/** A town's name alone may belong to a town of that name in another state, which no set covers. */
export function isCertainPlace({ region, postalCode, country = "US" }: AddressParts, place: Place): boolean {
  return place.region === region || (postalCode !== undefined && place.code === codeKey(postalCode, country));
}

export function adoptReading(address: StandardAddress, reading: AddressParts): StandardAddress {
  const changes = Object.fromEntries(PARTS.map((part) => [part, reading[part]]));
  return reviseAddress(address, changes, REASONS.reread);
}

/** The parts of the building's place that contradict what was typed. */
function placeChanges({ city, postalCode, country = "US" }: AddressParts, place: Place): Choice {
  const changes: Choice = {};
  if (city && place.town && place.town !== townKey(city)) changes.city = place.city;
  if (postalCode && place.code && place.code !== codeKey(postalCode, country)) changes.postalCode = place.postalCode;
  return changes;
}

/** What choosing each building would change. A part that was not typed is named only where it tells them apart. */
export function choicesOf(typed: AddressParts, buildings: Building[]): Choice[] {
  return buildings.map(({ street, likeness }) => {
    const choice: Choice = { ...(likeness !== Likeness.same && street.parts), ...placeChanges(typed, street.place) };
    const namesakes = buildings.filter((other) => isSameStreet(other.street.key, street.key));
    for (const part of PLACE_PARTS) {
      const value = street.place[part];
      const tellsApart = namesakes.some((other) => other.street.place[part] !== value);
      if (!typed[part] && value && tellsApart) choice[part] = value;
    }
    return choice;
  });
}

/** The value that every listing of the building gives, if they give just one. */
export function agreedPart({ listings }: Building, part: "city" | "region" | "postalCode" | "county") {
  let agreed: string | undefined;
  for (const { street } of listings) {
    const value = street.place[part];
    if (value && agreed && value !== agreed) return undefined;
    agreed ||= value || undefined;
  }
  return agreed;
}

/** Writes the one building that fits into the address. A town's name that was typed is never replaced. */
export function applyBuilding(address: StandardAddress, building: Building): StandardAddress {
  const { street, likeness } = building;
  let revised = address;
  if (likeness !== Likeness.same) {
    const kind = likeness === Likeness.incomplete ? "completed" : "respelt";
    revised = reviseAddress(revised, street.parts, REASONS[kind], CONFIDENCE[kind]);
  }
  const { postalCode } = placeChanges(address.parsed, street.place);
  if (postalCode) revised = reviseAddress(revised, { postalCode }, REASONS.codeCorrected, CONFIDENCE.codeCorrected);
  if (!isCertainPlace(address.parsed, street.place)) return revised;

  let filled: Choice | undefined;
  for (const part of PLACE_PARTS) {
    const value = !address.parsed[part] && agreedPart(building, part);
    if (value) filled = { ...filled, [part]: value };
  }
  return filled ? reviseAddress(revised, filled, REASONS.placeFilled) : revised;
}
