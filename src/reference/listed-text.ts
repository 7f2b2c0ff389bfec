import { parseStreet, parseUnit, standardStreetWord } from "../fields/address/street-line.js";
import { type DoorKey, doorKeyOf, type HouseNumber } from "./door.js";
import { TEXT_SEPARATOR } from "./reference-set.js";
import { keyOf, type StreetKey } from "./street-key.js";
import { isStreetType, type StreetParts, typeInFull } from "./street-words.js";

export type ListedStreet = { key: StreetKey; parts: StreetParts };
export type ListedDoor = DoorKey & { prefix: string; suffix: string; unitType?: string; unitNumber?: string };

const PLAIN_TEXT = /^[A-Z0-9]*$/;

/** Upper case with single spaces, and full-width digits and fractions such as ½ in their plain form. */
export function tidy(text: string): string {
  if (PLAIN_TEXT.test(text)) return text;
  const plain = text
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .replaceAll("⁄", "/");
  return plain
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .toUpperCase();
}

/** The postal form of a listed street, including a type that only its town abbreviates that way. */
function standardParts(street: string): StreetParts {
  const parts = parseStreet(street);
  const words = parts.streetName?.split(" ") ?? [];
  const last = words.pop() ?? "";
  const isLocalType = !parts.streetType && words.length > 0 && isStreetType(last);
  if (!isLocalType) return parts;
  return { ...parts, streetName: words.join(" "), streetType: standardStreetWord(typeInFull(last)) };
}

/** A street as an image holds it, or nothing if it has no name. */
export function writeStreet(street: string): string | undefined {
  const parts = standardParts(tidy(street));
  const { name, before, type, after } = keyOf(parts);
  if (name === "") return undefined;
  const { preDirectional, streetName, streetType, postDirectional } = parts;
  return [name, before, type, after, preDirectional, streetName, streetType, postDirectional].join(TEXT_SEPARATOR);
}

export const nameInStreet = (text: string) => text.slice(0, text.indexOf(TEXT_SEPARATOR));

export function readStreet(text: string): ListedStreet {
  const [name = "", before = "", type = "", after = "", preDirectional, streetName, streetType, postDirectional] =
    text.split(TEXT_SEPARATOR);
  return {
    key: { name, before, type, after },
    parts: {
      preDirectional: preDirectional || undefined,
      streetName,
      streetType: streetType || undefined,
      postDirectional: postDirectional || undefined,
    },
  };
}

export function writeDoor({ prefix, suffix }: HouseNumber, unit: string): string {
  const { unitType, unitNumber } = parseUnit(tidy(unit));
  // The postal service writes 120B, but 14 1/2.
  const joinedSuffix = suffix.replace(/^ (?=[A-Z]$)/, "");
  return [prefix, joinedSuffix, unitType, unitNumber].join(TEXT_SEPARATOR);
}

export function readDoor(text: string): ListedDoor {
  const [prefix = "", suffix = "", unitType, unitNumber] = text.split(TEXT_SEPARATOR);
  const door = { prefix, suffix, unitType: unitType || undefined, unitNumber: unitNumber || undefined };
  return { ...door, ...doorKeyOf(door, door) };
}
