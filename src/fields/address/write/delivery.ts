import type { PostalStyle } from "../postal-style.js";
import { houseNumberOf } from "../read/house-number.js";
import type { Span } from "../read/span.js";
import { REASONS } from "../reasons.js";
import { BARE_UNIT_TYPES } from "../words/line-words.js";
import { MISSPELT_SUFFIXES } from "../words/street-words.js";
import { at, label, valuesOf } from "../words/word.js";
import { asTyped, type Draft } from "./draft.js";
import { formatBox, formatStreet } from "./format.js";
import { BOX_ROUTE } from "./layout.js";
import { addStreetParts } from "./street-parts.js";
import { innermost, readUnit, type Unit } from "./unit-parts.js";

const INFERRED = 0.9;
/** Two numbers this close are the ends of a range (120-124), not a unit and a house. */
const WIDEST_RANGE = 20;

function splitJoinedUnit(draft: Draft, houseNumber: string, joiner: string): void {
  const [unit, house, ...rest] = houseNumber.split(joiner);
  if (!unit || !house || rest.length > 0 || !/^\d/.test(house) || houseNumber.includes(" ")) return;
  const rise = Number(house) - Number(unit);
  if (joiner === "-" && rise > 0 && rise <= WIDEST_RANGE) return;
  draft.parts.houseNumber = house;
  draft.parts.unitNumber = unit;
}

function addStreet(draft: Draft, { words, numberLength }: Span, style: PostalStyle, hasUnit: boolean): void {
  const { parts } = draft;
  label(words, 0, numberLength, "houseNumber");
  if (numberLength > 0) parts.houseNumber = houseNumberOf(words, numberLength);
  if (parts.houseNumber && style.unitJoiner && !hasUnit) splitJoinedUnit(draft, parts.houseNumber, style.unitJoiner);
  if (numberLength < words.length) addStreetParts(words, numberLength, style, parts);
  draft.add("street", formatStreet(parts), at(words, 0));

  if (numberLength > 0 && !at(words, numberLength - 1).hasDigit && !at(words, 0).hasDigit) {
    draft.note("street", REASONS.numberInDigits, INFERRED);
  }
  if (numberLength === 0 && !BOX_ROUTE.test(parts.streetName ?? "")) draft.note("street", REASONS.numberMissing);
  if (words.some((word) => word.label === "streetType" && MISSPELT_SUFFIXES.has(word.value))) {
    draft.note("street", REASONS.typeRespelt, INFERRED);
  }
}

function addBox(draft: Draft, { words }: Span, style: PostalStyle): void {
  const numberAt = words.length - 1;
  label(words, 0, numberAt, "poBoxType");
  at(words, numberAt).label = "poBox";
  draft.parts.poBox = at(words, numberAt).value;

  // A plain "Box 12" after a street or a military unit is not at the post office, and other posts have their own kinds.
  const kind = valuesOf(words, 0, at(words, numberAt - 1).term.isNumberSign ? numberAt - 1 : numberAt);
  const isPostOffice = /^P(?:[ /]?[O0]|OST)(?!STALE)/.test(kind);
  const followsDelivery = draft.pieces.some((piece) => piece.slot === "street" || piece.slot === "unit");
  const keepsKind = !isPostOffice && (style.system !== "US" || followsDelivery);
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
  else if (!BARE_UNIT_TYPES.has(at(words, 0).term.unitType ?? "")) draft.note("unit", REASONS.unitNumberMissing);
}

function addRemark(draft: Draft, { words }: Span): void {
  const text = asTyped(words);
  label(words, 0, words.length, "other");
  draft.addOther(text);
  draft.add("other", text, at(words, 0));
}

/** Of several boxes, the post office's own: a bank's lockbox lies within it. */
function mainBoxOf(spans: Span[]): Span | undefined {
  const boxes = spans.filter((span) => span.kind === "box");
  return boxes.find(({ words }) => at(words, 0).value.startsWith("P")) ?? boxes[0];
}

/** Adds everything but the last line to a draft, labelling its words. */
export function addDelivery(draft: Draft, spans: Span[], style: PostalStyle): void {
  const mainBox = mainBoxOf(spans);
  const units = spans.filter((span) => span.kind === "unit").map((span) => readUnit(span.words, style));
  const mainUnit = innermost(units);
  let unitsAdded = 0;
  for (const span of spans) {
    const unit = span.kind === "unit" && units[unitsAdded++];
    if (unit) addUnit(draft, span, unit, unit === mainUnit);
    else if (span.kind === "street") addStreet(draft, span, style, units.length > 0);
    else if (span === mainBox) addBox(draft, span, style);
    else addRemark(draft, span);
  }
}
