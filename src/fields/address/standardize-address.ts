import { settled } from "../outcome.js";
import { ADDRESS_FIELDS, type AddressField, type FieldValues } from "../standard-fields.js";
import { streetAlternatives } from "./alternatives.js";
import { questionAbout } from "./conflict-question.js";
import { isOrdinary } from "./read/ordinary.js";
import { type AddressReading, readFields } from "./read/read-fields.js";
import { REASONS } from "./reasons.js";
import type { StandardAddress } from "./standard-address.js";
import { DOUBTFUL } from "./write/draft.js";
import { outcomesOf } from "./write/outcomes.js";
import { writeAddress } from "./write/write-address.js";

function standardize(input: FieldValues<AddressField>, reading: AddressReading): StandardAddress {
  // The runner-up is written first, so that the words end up with the best reading's labels.
  const runnerUp = reading.runnerUp && writeAddress(input, reading, reading.runnerUp).draft.parts;
  const { draft, conflict } = writeAddress(input, reading, reading.spans);
  const alternatives = streetAlternatives(draft.parts, reading.words);
  if (runnerUp?.streetName) alternatives.push(runnerUp);

  const tokens = reading.words.map(({ text, label }) => ({ text, label }));
  const parsed = Object.assign(draft.parts, { verification: "uncovered" as const, tokens });
  const fields = outcomesOf(draft, input);
  const address: StandardAddress = { input, parsed, fields, alternatives, questions: [], layout: draft.pieces };
  if (conflict) address.questions.push(questionAbout(conflict, address));
  return address;
}

function outputsOf({ fields }: StandardAddress): FieldValues<AddressField> {
  const outputs: FieldValues<AddressField> = {};
  for (const field of ADDRESS_FIELDS) if (fields[field]) outputs[field] = fields[field].output;
  return outputs;
}

function leavesUnchanged({ input, fields }: StandardAddress): boolean {
  return ADDRESS_FIELDS.every((field) => fields[field]?.output === input[field]);
}

function keptAsTyped(address: StandardAddress): StandardAddress {
  const fields = { ...address.fields };
  for (const field of ADDRESS_FIELDS) {
    const source = address.input[field];
    if (source === undefined || fields[field]?.output === source) continue;
    fields[field] = settled(source, source, [REASONS.unclear], DOUBTFUL);
  }
  return { ...address, fields };
}

/**
 * Reads whichever address fields the caller has, and writes them in postal form in the same layout. An unusual address
 * whose standard form would itself be read another way is kept as typed, since that form was a guess.
 */
export function standardizeAddress(input: FieldValues<AddressField>, defaultCountry: string): StandardAddress {
  const reading = readFields(input, defaultCountry);
  const address = standardize(input, reading);
  if (isOrdinary(reading) || leavesUnchanged(address)) return address;
  const outputs = outputsOf(address);
  return leavesUnchanged(standardize(outputs, readFields(outputs, defaultCountry))) ? address : keptAsTyped(address);
}
