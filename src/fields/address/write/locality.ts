import { countryCoded, countryName } from "../../country/country.js";
import { formatPostalCode } from "../../country/postal-code.js";
import { hasPostalRegions, regionsOf } from "../../country/region.js";
import { townKeyOf } from "../places/zip-directory.js";
import { isLocality, type LocalityPart, type Span } from "../read/span.js";
import { REASONS } from "../reasons.js";
import { at, keyOf, label, valuesOf } from "../words/word.js";
import { asTyped, DOUBTFUL, type Draft, INVALID, LIKELY } from "./draft.js";
import { isLine } from "./layout.js";

function valueOfPart(part: LocalityPart, { words, code }: Span, system: string): string {
  if (code) return code;
  const value = valuesOf(words);
  if (part !== "postalCode") return value;
  // A spreadsheet that held the code as a number may have given it decimals.
  const whole = /^(\d+)\.0+$/.exec(value)?.[1] ?? value;
  return formatPostalCode(whole, system) ?? whole;
}

function countryText({ words, code }: Span): string {
  const key = keyOf(words);
  if (!code || countryCoded(key)) return code ? key : asTyped(words);
  return isLine(at(words, 0).field) ? countryName(code).toUpperCase() : countryName(code);
}

function agree(part: LocalityPart, a: Span, b: Span, system: string): boolean {
  if (part === "city") return townKeyOf(a.words) === townKeyOf(b.words);
  const [first, second] = [valueOfPart(part, a, system), valueOfPart(part, b, system)];
  return (
    first === second || (part === "postalCode" && (first.startsWith(`${second}-`) || second.startsWith(`${first}-`)))
  );
}

function noteSpelling(draft: Draft, part: LocalityPart, { words, code }: Span, system: string): void {
  if (part === "city" && at(words, 0).hasDigit && system === "US") draft.note(part, REASONS.notACity, DOUBTFUL);
  if (part === "country" && !code) draft.note(part, REASONS.countryUnknown, INVALID);
  if (part !== "region" || !hasPostalRegions(system)) return;
  if (!code) draft.note(part, REASONS.regionUnknown, INVALID);
  else if (!regionsOf(system).has(keyOf(words))) draft.note(part, REASONS.regionRespelt, LIKELY);
}

/** Of the spans that give a part, the one to believe: in the part's own field, or else the last. */
function trustedSpan(part: LocalityPart, spans: Span[]): Span | undefined {
  let trusted: Span | undefined;
  for (const span of spans) {
    if (span.kind === part && (!trusted || at(trusted.words, 0).field !== part)) trusted = span;
  }
  return trusted;
}

/** Adds the spans of the last line to a draft, labelling their words. A part may have been typed more than once. */
export function addLocality(draft: Draft, spans: Span[], system: string): void {
  for (const span of spans) {
    const { words, kind: part } = span;
    if (!isLocality(part)) {
      label(words, 0, words.length, "other");
      draft.addOther(draft.add(part, asTyped(words), at(words, 0)).text);
      continue;
    }
    const trusted = trustedSpan(part, spans) ?? span;
    label(words, 0, words.length, part);
    if (span !== trusted && !agree(part, span, trusted, system)) {
      const piece = draft.add("other", asTyped(words), at(words, 0));
      draft.addOther(piece.text);
      draft.notes.push({ piece, reason: REASONS.repeated, confidence: LIKELY });
      continue;
    }
    const value = valueOfPart(part, span, system);
    const piece = draft.add(part, part === "country" ? countryText(span) : value, at(words, 0));
    if (piece.field === part) piece.startsLine = false;
    // Of two that agree the longer says more: a ZIP+4, a name in full.
    if (part !== "country" && value.length > (draft.parts[part]?.length ?? 0)) draft.parts[part] = value;
    if (span === trusted) noteSpelling(draft, part, span, system);
  }
}
