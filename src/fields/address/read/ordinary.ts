import { townKeyOf, townNamed } from "../places/zip-directory.js";
import { at, Gap, type Word } from "../words/word.js";
import type { AddressReading } from "./read-fields.js";
import type { Span, SpanKind } from "./span.js";

const USUAL_ORDER: SpanKind[] = ["street", "unit", "box", "city", "region", "postalCode", "country"];

function isPlainName({ term, shape, key, value }: Word): boolean {
  const isKeyword = term.isCommonSuffix || term.direction || term.unitType || term.route || term.weakRoute;
  const isMarker = term.routeOwner || term.isBox || term.opensNote || term.isNumberSign || term.number !== undefined;
  return (shape === "word" || shape === "ordinal") && key === value && !isKeyword && !isMarker;
}

function isOrdinaryStreet({ words, numberLength }: Span): boolean {
  if (numberLength !== 1 || at(words, 0).shape !== "number") return false;
  const isUnbroken = words.every((word, position) => position === 0 || word.gap === Gap.space);
  const name = words.filter((word) => word.label === "streetName");
  const hasClearEnd =
    name.length === 1 || words.some((word) => word.label === "streetType" && word.term.isCommonSuffix);
  return isUnbroken && hasClearEnd && name.every(isPlainName);
}

function isOrdinaryUnit(words: Word[]): boolean {
  const [first, second] = [at(words, 0), at(words, 1)];
  if (words.length !== 2) return false;
  if (first.shape === "ordinal") return second.term.unitType === "FL";
  return (
    (first.value === "#" || /^(?:APT|STE|UNIT|FL)$/.test(first.term.unitType ?? "")) &&
    second.hasDigit &&
    second.value.length <= 4
  );
}

function isOrdinarySpan(span: Span, next: Span | undefined): boolean {
  const { kind, words, code } = span;
  const first = at(words, 0);
  const last = at(words, words.length - 1);
  if (kind === "street") return isOrdinaryStreet(span);
  if (kind === "unit") return isOrdinaryUnit(words);
  if (kind === "box") return first.value.startsWith("P") && last.shape === "number";
  if (kind === "postalCode") return first.field === kind || (last.key.length >= 5 && words.length === 1);
  if (kind !== "city") return code !== undefined;
  if (first.field === "city") return true;
  const isSetApart = first.gap > Gap.dash && words.every(isPlainName);
  return next?.kind === "region" && (isSetApart || townNamed(townKeyOf(words), next.code) !== undefined);
}

/** Whether a labelled reading is of the everyday kind, with its parts in order, that has only one standard form. */
export function isOrdinary({ spans, country }: AddressReading): boolean {
  let rank = -1;
  let position = 0;
  for (const span of spans) {
    position += 1;
    const next = USUAL_ORDER.indexOf(span.kind);
    const { field } = at(span.words, 0);
    const isInPlace = field === span.kind || field === "address" || (field === "address2" && span.kind === "unit");
    if (next <= rank || !isInPlace || !isOrdinarySpan(span, spans[position])) return false;
    rank = next;
  }
  if (spans.length > 1 && spans[0]?.kind === "city" && at(spans[0].words, 0).field !== "city") return false;
  return country === "US" || spans.every((span) => span.kind === "street" || at(span.words, 0).field === span.kind);
}
