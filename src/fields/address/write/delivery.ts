import type { PostalStyle } from "../postal-style.js";
import { houseNumberOf, isRange } from "../read/house-number.js";
import type { Span } from "../read/span.js";
import { REASONS } from "../reasons.js";

import { MISSPELT_SUFFIXES } from "../words/street-words.js";
import { at, type Label, label, valuesOf, type Word } from "../words/word.js";
import { asTyped, type Draft, LIKELY } from "./draft.js";
import { formatBox, formatStreet } from "./format.js";

import { BOX_ROUTE } from "./layout.js";
import { addStreetParts } from "./street-parts.js";
import { innermost, readUnit, type Unit } from "./unit-parts.js";

function splitJoinedUnit(draft: Draft, houseNumber: string, joiner: string): void {
  const [unit, house, ...rest] = houseNumber.split(joiner);
  if (!unit || !house || rest.length > 0 || !/^\d/.test(house) || houseNumber.includes(" ")) return;
  if (joiner === "-" && isRange(unit, house)) return;
  draft.parts.houseNumber = house;
  draft.parts.unitNumber = unit;
  // In "Unit 3/12" the designator came first, without its number.
  const designator = draft.pieces.find((piece) => piece.slot === "unit");
  if (designator) designator.text += ` ${unit}`;
}

function addStreet(draft: Draft, { words, numberLength }: Span, style: PostalStyle, hasUnit: boolean): void {
  const { parts } = draft;
  label(words, 0, numberLength, "houseNumber");
  if (numberLength > 0) parts.houseNumber = houseNumberOf(words, numberLength);
  if (parts.houseNumber && style.unitJoiner && !hasUnit) splitJoinedUnit(draft, parts.houseNumber, style.unitJoiner);
  if (numberLength < words.length) addStreetParts(words, numberLength, style, parts);
  draft.add("street", formatStreet(parts), at(words, 0));

  if (numberLength > 0 && !at(words, numberLength - 1).hasDigit && !at(words, 0).hasDigit) {
    draft.note("street", REASONS.numberInDigits, LIKELY);
  }

  if (words.some((word) => word.label === "streetType" && MISSPELT_SUFFIXES.has(word.value))) {
    draft.note("street", REASONS.typeRespelt, LIKELY);
  }
}

/** Labels a box's words, and returns what kind of box it is. */
function labelBox(words: Word[], kindLabel: Label, numberLabel: Label): string {
  const kindEnd = words.length - (at(words, words.length - 2).term.isNumberSign ? 2 : 1);
  label(words, 0, kindEnd, kindLabel);
  label(words, kindEnd, words.length, numberLabel);
  return valuesOf(words, 0, kindEnd);
}

/** A bank's lockbox or drawer within a post office box. */
function boxAsUnit(words: Word[]): Unit {
  const type = labelBox(words, "unitType", "unitNumber");
  const number = at(words, words.length - 1).value;
  return { type, number, text: `${type} ${number}`, isEnclosing: false, isIncomplete: false };
}

function addBox(draft: Draft, { words }: Span, style: PostalStyle, isAlone: boolean): void {
  const kind = labelBox(words, "poBoxType", "poBox");
  draft.parts.poBox = at(words, words.length - 1).value;

  // A plain "Box 12" beside anything else may be a campus's or a route's, and other posts have their own kinds.
  const isPostOffice = /^P(?:[ /]?[O0]|OST)(?!STALE)/.test(kind);
  const keepsKind = !isPostOffice && (style.system !== "US" || !isAlone || /^(?:CAMPUS|MAIL)/.test(kind));
  draft.add("box", keepsKind ? `${kind} ${draft.parts.poBox}` : formatBox(draft.parts), at(words, 0));
}

function addUnit(draft: Draft, { words }: Span, unit: Unit, isInnermost: boolean): void {
  draft.add(isInnermost ? "unit" : "outerUnit", unit.text, at(words, 0));
  if (!isInnermost) {
    draft.addOther(unit.text);
    return;
  }
  draft.parts.unitType = unit.type;
  if (unit.number) draft.parts.unitNumber = unit.number;
}

function addRemark(draft: Draft, { words }: Span): void {
  const text = asTyped(words);
  label(words, 0, words.length, "other");
  draft.addOther(text);
  draft.add("other", text, at(words, 0));
}

function mainBoxOf(spans: Span[]): Span | undefined {
  const boxes = spans.filter((span) => span.kind === "box");
  return boxes.find(({ words }) => at(words, 0).value.startsWith("P")) ?? boxes[0];
}

/** Adds everything but the last line to a draft, labelling its words. */
export function addDelivery(draft: Draft, spans: Span[], style: PostalStyle): void {
  const mainBox = mainBoxOf(spans);
  const isUnit = (span: Span) => span.kind === "unit" || (span.kind === "box" && span !== mainBox);
  const units = spans
    .filter(isUnit)
    .map(({ kind, words }) => (kind === "box" ? boxAsUnit(words) : readUnit(words, style)));
  const mainUnit = innermost(units);
  const street = spans.find((span) => span.kind === "street");
  let unitsAdded = 0;
  for (const span of spans) {
    const unit = isUnit(span) && units[unitsAdded++];
    if (unit) addUnit(draft, span, unit, unit === mainUnit);
    else if (span.kind === "street") addStreet(draft, span, style, mainUnit !== undefined && !mainUnit.isIncomplete);
    else if (span === mainBox) addBox(draft, span, style, spans.length === 1);
    else addRemark(draft, span);
  }
  const isOnRoute = street?.numberLength === 0 && BOX_ROUTE.test(draft.parts.streetName ?? "");
  if (street?.numberLength === 0 && !mainBox && !isOnRoute) draft.note("street", REASONS.numberMissing);
  if (mainUnit?.isIncomplete && !draft.parts.unitNumber) draft.note("unit", REASONS.unitNumberMissing);
}
