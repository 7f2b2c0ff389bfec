import type { AddressParts } from "../fields/address/parsed-address.js";
import { UNIT_TYPES } from "../fields/address/vocabulary.js";
import { wordsOf } from "./street-words.js";

export type DoorParts = Pick<AddressParts, "houseNumber" | "unitType" | "unitNumber">;

/** What tells apart the doors that share a street and a whole number. */
export type DoorKey = {
  /** The rest of the house number: the B of 120B, the 1/2 of 14 1/2. */
  mark: string;
  /** The unit without its designator, since APT 2, UNIT 2 and #2 are one door. */
  unit: string;
};

export type HouseNumber = { prefix: string; whole: number; suffix: string };

const HOUSE_NUMBER = /^(\D{0,4}?)(\d{1,9})(\D.{0,15})?$/;

export function splitHouseNumber(text: string): HouseNumber | undefined {
  const parts = HOUSE_NUMBER.exec(text);
  return parts ? { prefix: parts[1] ?? "", whole: Number(parts[2]), suffix: parts[3] ?? "" } : undefined;
}

function unitKey({ unitType, unitNumber }: DoorParts): string {
  if (!unitNumber) return unitType ?? "";
  const words = wordsOf(unitNumber);
  const names = words.filter((word) => !UNIT_TYPES.has(word));
  return (names.length > 0 ? names : words).map((word) => word.replace(/^0+(?=\d)/, "")).join("");
}

export function doorKeyOf({ prefix, suffix }: Omit<HouseNumber, "whole">, unit: DoorParts): DoorKey {
  return { mark: prefix || suffix ? wordsOf(`${prefix} ${suffix}`).join("") : "", unit: unitKey(unit) };
}
