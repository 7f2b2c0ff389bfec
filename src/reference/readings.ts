import type { AddressParts } from "../fields/address/parsed-address.js";
import type { StandardAddress } from "../fields/address/standard-address.js";
import { parseStreet } from "../fields/address/street-line.js";
import { streetText } from "./street-words.js";

const NO_STREET = {
  preDirectional: undefined,
  streetName: undefined,
  streetType: undefined,
  postDirectional: undefined,
};
const NO_UNIT = { unitType: undefined, unitNumber: undefined };
const LEADING_LETTER = /^([A-Z]) (.+)$/;
const TRAILING_MARK = /^(\d+)[ -]?([A-Z]|\d\/\d)$/;

const onStreet = (parts: AddressParts, street: string) => ({ ...parts, ...NO_STREET, ...parseStreet(street) });

/**
 * Other ways to divide the same words: the parser's runners-up, and the borders of the street, which only a list of
 * streets can settle. "12 B Elm St" may be number 12B, and "9 Pier 4" may have no unit.
 */
export function* otherReadings({ parsed, alternatives }: StandardAddress): Generator<AddressParts> {
  yield* alternatives;
  const { houseNumber = "", unitType, unitNumber } = parsed;
  const street = streetText(parsed);

  const [, letter, restOfStreet] = LEADING_LETTER.exec(street) ?? [];
  if (letter && restOfStreet) yield { ...onStreet(parsed, restOfStreet), houseNumber: houseNumber + letter };

  const [, whole, mark] = TRAILING_MARK.exec(houseNumber) ?? [];
  if (whole && mark) yield { ...onStreet(parsed, `${mark} ${street}`), houseNumber: whole };

  const unit = [unitType === "#" ? undefined : unitType, unitNumber].filter(Boolean).join(" ");
  if (unit) yield { ...onStreet(parsed, `${street} ${unit}`), ...NO_UNIT };
}
