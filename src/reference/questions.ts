import type { AddressParts } from "../fields/address/parsed-address.js";
import { reviseAddress } from "../fields/address/revise-address.js";
import type { StandardAddress } from "../fields/address/standard-address.js";
import { formatStreetLine } from "../fields/address/street-line.js";
import type { Question } from "../fields/outcome.js";
import { ADDRESS_FIELDS, type AddressField, type FieldValues } from "../fields/standard-fields.js";
import { inFull, isDirection, type StreetParts, streetText, typeInFull, wordsOf } from "./street-words.js";

/** The parts that an answer would change. */
export type Choice = Partial<AddressParts>;

export const MOST_OPTIONS = 12;

const CHOSEN = { code: "address.chosen", message: "Chosen from the addresses offered." };
const DOOR_AND_STREET = [
  "houseNumber",
  "unitNumber",
  "unitType",
  "streetName",
  "preDirectional",
  "streetType",
] as const;
const OR = new Intl.ListFormat("en", { type: "disjunction" });
const ORDER = new Intl.Collator("en", { numeric: true });

const titled = (text: string) =>
  text.toLowerCase().replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (first) => first.toUpperCase());
const either = (words: (string | undefined)[]) => OR.format(new Set(words.map((word) => titled(word ?? ""))));

/** A street as one would say it: "North Main Street". */
function spoken({ preDirectional = "", streetName, streetType = "", postDirectional = "" }: StreetParts): string {
  const words = [inFull(preDirectional), streetName, typeInFull(streetType), inFull(postDirectional)];
  return titled(words.filter(Boolean).join(" "));
}

/** The fields to send for a choice. They go on top of the record as typed, so text that cleaning moved is among them. */
function valuesOf(address: StandardAddress, choice: Choice): FieldValues | undefined {
  const { fields } = reviseAddress(address, choice, CHOSEN);
  const values: FieldValues = {};
  let changesAny = false;
  for (const field of ADDRESS_FIELDS) {
    const output = fields[field]?.output;
    if (output === undefined) continue;
    const isChanged = output !== address.fields[field]?.output;
    if (isChanged || output.toUpperCase() !== address.input[field]?.toUpperCase()) values[field] = output;
    changesAny ||= isChanged;
  }
  return changesAny ? values : undefined;
}

function optionsFor(address: StandardAddress, choices: Choice[]): Question["options"] {
  const options = new Map<string, Question["options"][number]>();
  for (const choice of choices.slice(0, MOST_OPTIONS)) {
    const line = formatStreetLine({ ...address.parsed, ...choice });
    const place = [choice.city, choice.region, choice.postalCode].filter(Boolean).join(" ");
    const label = place ? `${line}, ${place}` : line;
    const id = wordsOf(label).join("-").toLowerCase();
    const values = valuesOf(address, choice);
    if (values) options.set(id, { id, label, values });
  }
  return [...options.values()];
}

/** The caller's field that holds the street line. */
function lineField({ fields, parsed }: StandardAddress): AddressField {
  const street = streetText(parsed);
  return ADDRESS_FIELDS.find((field) => fields[field]?.output.includes(street)) ?? "address";
}

function askWhichStreet(streets: StreetParts[]): string {
  const differ = (part: keyof StreetParts) => streets.some((street) => street[part] !== streets[0]?.[part]);
  const directions = streets.map(({ preDirectional = "" }) => inFull(preDirectional));
  const isJustDirection = !differ("streetName") && !differ("streetType") && !differ("postDirectional");
  if (isJustDirection && directions.every(isDirection)) {
    return `Is that ${either(directions)} ${spoken({ ...streets[0], preDirectional: undefined })}?`;
  }
  return `Is that ${OR.format(new Set(streets.map(spoken)))}?`;
}

export function inOrder(address: StandardAddress, choices: Choice[]): Choice[] {
  const labelled = choices.map((choice) => ({ choice, label: formatStreetLine({ ...address.parsed, ...choice }) }));
  return labelled.sort((a, b) => ORDER.compare(a.label, b.label)).map(({ choice }) => choice);
}

/** One question that settles street and town together. Nothing, if the caller has no field that could hold an answer. */
export function askWhichAddress(address: StandardAddress, choices: Choice[]): Question | undefined {
  const options = optionsFor(address, choices);
  const [first] = options;
  if (!first) return undefined;
  const addresses = choices.slice(0, MOST_OPTIONS).map((choice) => ({ ...address.parsed, ...choice }));
  const changes = (part: keyof AddressParts) => addresses.some((parts) => parts[part] !== address.parsed[part]);
  const changesLine = DOOR_AND_STREET.some(changes) || changes("postDirectional");
  const placePart = (["city", "region", "postalCode"] as const).find(changes);
  const isAboutPlace = !changesLine && placePart !== undefined;
  const id = isAboutPlace ? `address.${placePart}` : "address.street";
  const field = isAboutPlace && placePart in address.input ? placePart : lineField(address);

  if (options.length === 1) return { id, field, kind: "confirm", question: `Did you mean ${first.label}?`, options };
  let question = placePart ? "Which of these is the address?" : askWhichStreet(addresses);
  if (isAboutPlace && new Set(addresses.map((parts) => parts[placePart])).size === options.length) {
    const places = addresses.map((parts) => parts[placePart] ?? "");
    question = `Is that in ${placePart === "city" ? either(places) : OR.format(places)}?`;
  }
  return { id, field, kind: "choose", question, options };
}

export function doubtStreet(address: StandardAddress): Question {
  const { city } = address.parsed;
  const question = `We could not find ${spoken(address.parsed)}${city ? ` in ${titled(city)}` : ""}. Is the street right?`;
  return { id: "address.street", field: lineField(address), kind: "confirm", question, options: [] };
}

/** `choices` are the listed numbers that differ only by a letter or fraction. */
export function doubtNumber(address: StandardAddress, choices: Choice[] = []): Question {
  const options = choices.length > MOST_OPTIONS ? [] : optionsFor(address, inOrder(address, choices));
  const missing = `We could not find number ${address.parsed.houseNumber} on ${spoken(address.parsed)}.`;
  const question = `${missing} ${options.length > 0 ? "Is it one of these?" : "Is the number right?"}`;
  const kind = options.length > 1 ? "choose" : "confirm";
  return { id: "address.number", field: lineField(address), kind, question, options };
}

/** Offers a small building's units; a large one's must be typed. */
export function askUnit(address: StandardAddress, choices: Choice[]): Question {
  const { houseNumber, unitType, unitNumber } = address.parsed;
  const options = choices.length > MOST_OPTIONS ? [] : optionsFor(address, inOrder(address, choices));
  const building = `${houseNumber} ${spoken(address.parsed)}`;
  const typedUnit = formatStreetLine({ unitType, unitNumber });
  const field = "address2" in address.input && !typedUnit ? "address2" : lineField(address);
  const question = typedUnit
    ? `We could not find ${typedUnit} at ${building}. Is the unit right?`
    : `Which apartment or unit at ${building}?`;
  const kindWithoutOptions = typedUnit ? "confirm" : "provide";
  return { id: "address.unit", field, kind: options.length > 0 ? "choose" : kindWithoutOptions, question, options };
}
