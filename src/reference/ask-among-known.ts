import type { AddressParts } from "../fields/address/parsed-address.js";
import type { StandardAddress } from "../fields/address/standard-address.js";
import type { Question } from "../fields/outcome.js";
import { compareStreets, Likeness } from "./compare-streets.js";
import { codeKey, townKey } from "./place.js";
import { askWhichAddress, type Choice, inOrder } from "./questions.js";
import { keyOf, keysOf, streetWords } from "./street-key.js";

function isSamePlace(a: AddressParts, b: AddressParts): boolean {
  const country = a.country ?? "US";
  if (country !== (b.country ?? "US") || (a.region && b.region && a.region !== b.region)) return false;
  if (a.postalCode && b.postalCode) return codeKey(a.postalCode, country) === codeKey(b.postalCode, country);
  return a.city !== undefined && b.city !== undefined && townKey(a.city) === townKey(b.city);
}

/**
 * The North or South question without reference data, from addresses already on file. They are no full list of a
 * town, so a lone fit proves nothing and changes nothing. An option shows the known street, and never its unit.
 */
export function askAmongKnown(address: StandardAddress, known: AddressParts[]): Question | undefined {
  const typed = address.parsed;
  if (!typed.houseNumber || !typed.streetName || known.length < 2) return undefined;
  const keys = keysOf(streetWords(typed));
  const streets = new Map<string, Choice>();
  for (const other of known) {
    if (other.houseNumber !== typed.houseNumber || !isSamePlace(typed, other)) continue;
    const listed = keyOf(other);
    const likenesses = keys.map((key) => compareStreets(key, listed));
    if (likenesses.includes(Likeness.same)) return undefined;
    if (!likenesses.includes(Likeness.incomplete)) continue;
    const { preDirectional, streetName, streetType, postDirectional } = other;
    streets.set(JSON.stringify(listed), { preDirectional, streetName, streetType, postDirectional });
  }
  return streets.size > 1 ? askWhichAddress(address, inOrder(address, [...streets.values()])) : undefined;
}
