import type { AddressParts } from "../parsed-address.js";
import { postalStyleOf } from "../postal-style.js";
import { BOX_ROUTE } from "./layout.js";

export function joined(...words: (string | undefined)[]): string {
  let text = "";
  for (const word of words) if (word) text = text ? `${text} ${word}` : word;
  return text;
}

/** What joins the unit to the house number, where a country writes them as one. */
function unitJoiner({ houseNumber, unitNumber, unitType, country }: AddressParts): string | undefined {
  return houseNumber && unitNumber && !unitType && country ? postalStyleOf(country)?.unitJoiner : undefined;
}

export function formatStreet(parts: AddressParts): string {
  const joiner = unitJoiner(parts);
  const number = joiner ? `${parts.unitNumber}${joiner}${parts.houseNumber}` : parts.houseNumber;
  return joined(number, parts.preDirectional, parts.streetName, parts.streetType, parts.postDirectional);
}

export function formatUnit(parts: AddressParts): string {
  return unitJoiner(parts) ? "" : joined(parts.unitType ?? (parts.unitNumber && "#"), parts.unitNumber);
}

export function formatBox({ poBox, streetName }: AddressParts): string {
  if (!poBox) return "";
  return `${BOX_ROUTE.test(streetName ?? "") ? "BOX" : "PO BOX"} ${poBox}`;
}
