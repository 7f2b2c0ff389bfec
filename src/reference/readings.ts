import type { AddressParts, ParsedAddress } from "../fields/address/parsed-address.js";
import type { StandardAddress } from "../fields/address/standard-address.js";
import { parseStreet, parseUnit } from "../fields/address/street-line.js";
import type { ReferenceIndex } from "./reference-index.js";
import { streetText } from "./street-words.js";

const NO_STREET = {
  preDirectional: undefined,
  streetName: undefined,
  streetType: undefined,
  postDirectional: undefined,
};
const NO_UNIT = { unitType: undefined, unitNumber: undefined };
const LEADING_MARK = /^([A-Z]|[A-Z]{0,2}\d+) (.+)$/;
const TRAILING_MARK = /^(\d+)[ -]?([A-Z]|\d\/\d)$/;
const LAST_WORD = /^(.+) (\S+)$/;
const MOST_TOWN_WORDS = 4;
const MOST_WORDS = 30;

const onStreet = (parts: AddressParts, street: string) => ({ ...parts, ...NO_STREET, ...parseStreet(street) });

/** "12 B Elm St" may be number 12B, "9 E St" number 9 on E Street, and "9 Pier 4" may have no unit. */
function* atOtherBorders(parsed: ParsedAddress): Generator<AddressParts> {
  const { houseNumber = "", unitType, unitNumber, other } = parsed;
  const street = streetText(parsed);

  const [, leading, restOfStreet] = LEADING_MARK.exec(street) ?? [];
  if (leading && restOfStreet) {
    yield {
      ...onStreet(parsed, restOfStreet),
      houseNumber: `${houseNumber}${/\d/.test(leading) ? " " : ""}${leading}`,
    };
  }

  const [, whole, trailing] = TRAILING_MARK.exec(houseNumber) ?? [];
  if (whole && trailing) yield { ...onStreet(parsed, `${trailing} ${street}`), houseNumber: whole };

  const unit = [unitType === "#" ? undefined : unitType, unitNumber].filter(Boolean).join(" ");
  if (unit) yield { ...onStreet(parsed, `${street} ${unit}`), ...NO_UNIT };
  if (other) yield { ...onStreet(parsed, `${street} ${other}`), other: undefined };
}

/** Towns list units that no parser would take for one: "9 Elm St Left", "9 Elm St W". */
function* withBareUnit(parsed: ParsedAddress): Generator<AddressParts> {
  if (parsed.unitType || parsed.unitNumber) return;
  if (parsed.other) yield { ...parsed, other: undefined, ...parseUnit(parsed.other) };
  const [, street, unitNumber] = LAST_WORD.exec(streetText(parsed)) ?? [];
  if (street) yield { ...onStreet(parsed, street), unitNumber };
}

/** On one line without commas, "Elm Rd West Fenn" is in Fenn or in West Fenn. */
function* inOtherTowns(parsed: ParsedAddress, reference: ReferenceIndex): Generator<AddressParts> {
  const tokens = parsed.tokens.filter(({ label }) => label === "city" || label in NO_STREET);
  const words = tokens.map(({ text }) => text.toUpperCase().replace(/[.,]/g, ""));
  const townWords = tokens.filter(({ label }) => label === "city").length;
  for (let count = 1; count < words.length && count <= MOST_TOWN_WORDS; count += 1) {
    const city = words.slice(-count).join(" ");
    if (count !== townWords && reference.knowsTown(city))
      yield { ...onStreet(parsed, words.slice(0, -count).join(" ")), city };
  }
}

/** Other ways to divide the same words: the parser's runners-up, and those that only a list of streets can suggest. */
export function* otherReadings(address: StandardAddress, reference: ReferenceIndex, isListedArea: boolean) {
  const { parsed, input, alternatives } = address;
  yield* alternatives;
  // No street is this long, and reading such text again would cost as much as the first time.
  if (parsed.tokens.length > MOST_WORDS) return;
  if (isListedArea) {
    yield* atOtherBorders(parsed);
    yield* withBareUnit(parsed);
  }
  if (!input.city && parsed.houseNumber && !parsed.unitNumber) yield* inOtherTowns(parsed, reference);
}
