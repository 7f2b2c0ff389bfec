import type { Neighbourhood } from "../candidates/neighbourhood.js";
import type { AddressParts } from "../fields/address/parsed-address.js";
import type { StandardAddress } from "../fields/address/standard-address.js";
import { standardizeAddress } from "../fields/address/standardize-address.js";
import type { Question, Reason } from "../fields/outcome.js";
import { ADDRESS_FIELDS, type FieldValues, type StandardField } from "../fields/standard-fields.js";
import { streetKeyOf } from "../match/keys.js";
import { Profile } from "../match/profile.js";
import { askAmongKnown } from "../reference/ask-among-known.js";
import { askWhichAddress } from "../reference/questions.js";
import { promptOf } from "./answers.js";
import type { Answers, Cleaned, FlatRecord, Prompt } from "./cleaned.js";
import type { Engine } from "./engine.js";
import { isOwnGroup } from "./plan.js";

const DIRECTION_PROMPT = "address.direction";
const ANSWERED: Reason = { code: "address.direction_chosen", message: "This is the direction that was chosen." };
const DIRECTIONS = ["N", "S", "E", "W", "NE", "NW", "SE", "SW"];
const EVERY_CHOICE = DIRECTIONS.flatMap((direction) => [{ preDirectional: direction }, { postDirectional: direction }]);
/** A tower's tenants all say the same, so a few records show all there is to see. */
const MOST_HOLDERS = 100;
const MOST_PARSED_PER_DIRECTION = 4;

type Cleaning = Pick<Engine, "cleaner" | "spec">;

const neighbour = new Profile();

const lacksDirection = ({ streetName, preDirectional, postDirectional }: AddressParts) =>
  streetName !== undefined && !preDirectional && !postDirectional;

function addressIn(record: FlatRecord, { cleaner, spec }: Cleaning): StandardAddress {
  const own = cleaner.standardValuesOf(record);
  const input: FieldValues = {};
  for (const field of ADDRESS_FIELDS) if (own[field] !== undefined) input[field] = own[field];
  return standardizeAddress(input, spec.cleaning.settings.country);
}

/** A question about the record's own address, in the caller's field names. */
function asPrompt(question: Question, typed: FlatRecord, { cleaner }: Cleaning): Prompt {
  const own = cleaner.standardValuesOf(typed);
  const nameOf = (wanted: StandardField) =>
    Object.keys(typed).find((name) => {
      const { field, group } = cleaner.bindingOf(name);
      return field === wanted && isOwnGroup(group) && String(typed[name]) === own[wanted];
    }) ?? wanted;
  return { ...promptOf({ ...question, id: DIRECTION_PROMPT }, nameOf), optional: true };
}

/** A few records at a house number for each direction that their features show, if there are two directions. */
function recordsOnEitherSide(view: Neighbourhood, address: AddressParts): number[] {
  const key = streetKeyOf(address);
  if (key === undefined) return [];
  const holders: number[] = [];
  view.eachHolder(key, (record) => holders.push(record) < MOST_HOLDERS);
  if (holders.length < 2) return [];
  const byDirection = new Map<number | undefined, number[]>();
  for (const record of holders.sort((a, b) => b - a)) {
    const { direction } = neighbour.load(view.featuresOf(record));
    const side = direction.length > 0 ? direction.hash() : undefined;
    if (!byDirection.get(side)?.push(record)) byDirection.set(side, [record]);
  }
  if (byDirection.size - Number(byDirection.has(undefined)) < 2) return [];
  return [...byDirection.values()].flatMap((records) => records.slice(0, MOST_PARSED_PER_DIRECTION));
}

/** The North or South question from the master's own addresses, where no reference data covers the area. */
export function directionPrompt(
  typed: FlatRecord,
  { parsed }: Pick<Cleaned, "parsed">,
  engine: Cleaning,
  view: Neighbourhood,
): Prompt | undefined {
  if (parsed.address?.verification !== "uncovered" || !lacksDirection(parsed.address)) return undefined;
  const records = recordsOnEitherSide(view, parsed.address);
  if (records.length === 0) return undefined;
  const address = addressIn(typed, engine);
  // Another customer's street is no ground for adding more than its direction.
  const known = records
    .map((record) => addressIn(JSON.parse(view.recordOf(record)), engine).parsed)
    .filter(({ preDirectional, postDirectional }) => !(preDirectional && postDirectional))
    .map((parts) => (address.parsed.streetType ? parts : { ...parts, streetType: undefined }));
  const question = askAmongKnown(address, known);
  const prompt = question && asPrompt(question, typed, engine);
  // Only what can be applied without the master is offered.
  const isApplicable = ({ id }: { id: string }) =>
    id === "keep" || chosenDirection(typed, engine, { [DIRECTION_PROMPT]: id }) !== undefined;
  return prompt?.options.every(isApplicable) ? prompt : undefined;
}

/**
 * The fields that an answer to that question sets. Its option's id spells out the street, so it is applied without
 * the master, and the same when a stored record is cleaned again.
 */
export function chosenDirection(typed: FlatRecord, engine: Cleaning, answers: Answers): FlatRecord | undefined {
  const answer = answers[DIRECTION_PROMPT];
  if (answer === undefined || answer === "keep") return undefined;
  const address = addressIn(typed, engine);
  if (!lacksDirection(address.parsed)) return undefined;
  const question = EVERY_CHOICE.map((choice) => askWhichAddress(address, [choice])).find(
    (asked) => asked?.options[0]?.id === answer,
  );
  return question && asPrompt(question, typed, engine).options[0]?.values;
}

/** Makes the result of an answered record speak of what was typed. */
export function markAsAnswered({ fields }: Cleaned, typed: FlatRecord, chosen: FlatRecord): void {
  for (const [name, field] of Object.entries(fields)) {
    if (!Object.hasOwn(chosen, name)) continue;
    field.source = typed[name] ?? null;
    field.reasons = [ANSWERED, ...field.reasons];
    if (field.status === "correct") field.status = "corrected";
  }
}
