import { isStandardField } from "../check/binding.js";
import { textOf } from "../check/cell.js";
import type { Cleaner } from "../check/cleaner.js";
import type { FieldOutcome } from "../fields/outcome.js";
import { maskOf } from "../knowledge/mask.js";
import { type Accumulator, entryOf, shareOf } from "./accumulator.js";
import { addCount, type Counts, commonest, createCounts, mergeCounts } from "./counts.js";
import { addToSketch, createSketch, estimateDistinct, mergeSketches, type Sketch } from "./distinct.js";
import { guessType } from "./guess-type.js";
import type { FieldProfile, ProfileReport } from "./profile-report.js";
import { suspectedDefaults } from "./suspected-defaults.js";
import { wordPatternOf } from "./word-pattern.js";

const CAPACITY = { values: 1000, shapes: 250 };
const LISTED = 20;
const MAX_KEPT_LENGTH = 100;
const COUNTED = ["values", "masks", "patterns", "statuses", "reasons"] as const;

type FieldTally = Record<(typeof COUNTED)[number], Counts> & {
  filled: number;
  minLength: number;
  maxLength: number;
  sketch: Sketch;
};

export type ProfileTally = { records: number; quality: number; verdicts: Counts; fields: Map<string, FieldTally> };

function createFieldTally(): FieldTally {
  return {
    filled: 0,
    minLength: Number.POSITIVE_INFINITY,
    maxLength: 0,
    sketch: createSketch(),
    values: createCounts(CAPACITY.values),
    masks: createCounts(CAPACITY.shapes),
    patterns: createCounts(CAPACITY.shapes),
    statuses: createCounts(CAPACITY.shapes),
    reasons: createCounts(CAPACITY.shapes),
  };
}

function addValue(field: FieldTally, text: string): void {
  field.filled += 1;
  field.minLength = Math.min(field.minLength, text.length);
  field.maxLength = Math.max(field.maxLength, text.length);
  addToSketch(field.sketch, text);
  const kept = text.length > MAX_KEPT_LENGTH ? `${text.slice(0, MAX_KEPT_LENGTH).toWellFormed()}…` : text;
  addCount(field.values, kept);
  addCount(field.masks, maskOf(kept));
  addCount(field.patterns, wordPatternOf(kept));
}

function addOutcome(field: FieldTally, { status, reasons }: FieldOutcome): void {
  addCount(field.statuses, status);
  for (const { code } of reasons) addCount(field.reasons, code);
}

function mergeField(into: FieldTally, from: FieldTally): void {
  into.filled += from.filled;
  into.minLength = Math.min(into.minLength, from.minLength);
  into.maxLength = Math.max(into.maxLength, from.maxLength);
  mergeSketches(into.sketch, from.sketch);
  for (const counted of COUNTED) mergeCounts(into[counted], from[counted]);
}

function countsOf<Key extends string>({ byValue }: Counts, keys: Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, byValue.get(key) ?? 0])) as Record<Key, number>;
}

function profileOf(field: FieldTally, records: number, country: string): Omit<FieldProfile, "name"> {
  const { filled } = field;
  const values = commonest(field.values);
  const exact = field.values.isExact && field.maxLength <= MAX_KEPT_LENGTH;
  const distinct = exact ? values.length : Math.min(filled, estimateDistinct(field.sketch));
  return {
    type: guessType(values, country),
    filled,
    completeness: shareOf(filled, records),
    distinct,
    uniqueness: shareOf(distinct, filled),
    exact,
    length: { min: Math.min(field.minLength, field.maxLength), max: field.maxLength },
    statuses: countsOf(field.statuses, ["correct", "corrected", "suggested", "new", "invalid"]),
    reasons: commonest(field.reasons, LISTED),
    topValues: values.slice(0, LISTED),
    masks: commonest(field.masks, LISTED),
    patterns: commonest(field.patterns, LISTED),
    suspectedDefaults: suspectedDefaults(values, filled, distinct).slice(0, LISTED),
  };
}

/** A record has one name and one address, so no second field is proposed for a part of them. */
function proposeMapping(fields: FieldProfile[]): Record<string, string> {
  const taken = new Set(fields.map(({ boundTo }) => boundTo));
  const proposed: [string, string][] = [];
  for (const { name, boundTo, type } of fields) {
    if (boundTo !== undefined || !isStandardField(type)) continue;
    if (!taken.has(type) || type === "phone" || type === "email") proposed.push([name, type]);
    taken.add(type);
  }
  return Object.fromEntries(proposed);
}

/** Describes each field as it was typed, and what cleaning would make of it. Types are guessed as in `country`. */
export function createProfiler(cleaner: Cleaner, country = "US"): Accumulator<ProfileTally, ProfileReport> {
  const tally: ProfileTally = { records: 0, quality: 0, verdicts: createCounts(CAPACITY.shapes), fields: new Map() };
  return {
    tally,

    add(record, options) {
      const { verdict, quality, fields } = cleaner.clean(record, options).cleaned;
      tally.records += 1;
      tally.quality += quality;
      addCount(tally.verdicts, verdict);
      for (const [name, value] of Object.entries(record)) {
        const field = entryOf(tally.fields, name, createFieldTally);
        if (!field) continue;
        const text = textOf(value).trim();
        if (text !== "") addValue(field, text);
        const outcome = Object.hasOwn(fields, name) ? fields[name] : undefined;
        // An empty field is not a correct value, but a rule may find it wanting.
        if (outcome && (text !== "" || outcome.status !== "correct")) addOutcome(field, outcome);
      }
    },

    merge(other) {
      tally.records += other.records;
      tally.quality += other.quality;
      mergeCounts(tally.verdicts, other.verdicts);
      for (const [name, from] of other.fields) {
        const into = entryOf(tally.fields, name, createFieldTally);
        if (into) mergeField(into, from);
      }
    },

    report() {
      const fields = Array.from(tally.fields, ([name, field]) => {
        const binding = cleaner.bindingOf(name);
        const profile = profileOf(field, tally.records, country);
        return { name, boundTo: binding.domain ?? binding.field, ...profile };
      });
      return {
        records: tally.records,
        verdicts: countsOf(tally.verdicts, ["accept", "confirm", "reject"]),
        quality: shareOf(tally.quality, tally.records),
        fields,
        proposedFields: proposeMapping(fields),
      };
    },
  };
}
