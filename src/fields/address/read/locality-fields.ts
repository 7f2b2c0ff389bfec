import { formatPostalCode } from "../../country/postal-code.js";
import { regionCodeOf } from "../../country/region.js";
import { townKeyOf, townNamed } from "../places/zip-directory.js";
import { postalStyleOf } from "../postal-style.js";
import { at, Gap, valuesOf, type Word } from "../words/word.js";
import { regionsEnding } from "./last-line.js";
import { readLines } from "./read-lines.js";
import { MOST_WORDS } from "./search.js";
import { isLocality, type Span, spanOf } from "./span.js";

/** Reads a field that holds more than its own part, or another field's, if all of it is a last line. */
function lastLineIn(words: Word[], system: string): Span[] | undefined {
  if (words.length > MOST_WORDS) return undefined;
  const [spans] = readLines(words, system, {});
  return spans?.every((span) => isLocality(span.kind)) ? spans : undefined;
}

/** A region or postal code field that does not hold its own part. A city in it counts only if it is a known one. */
function strayPartsIn(words: Word[], system: string, mayHoldCity: boolean): Span[] | undefined {
  const isTown = (name: Word[]) => mayHoldCity && system === "US" && townNamed(townKeyOf(name)) !== undefined;
  const region = regionsEnding(words, system).at(-1);
  if (region?.start === 0) return [spanOf("region", words, region.code)];
  if (isTown(words)) return [spanOf("city", words)];
  const spans = lastLineIn(words, system);
  return spans?.every((span) => span.kind !== "city" || isTown(span.words)) ? spans : undefined;
}

function streetIn(words: Word[], system: string): Span[] | undefined {
  const [spans] = words.length > MOST_WORDS ? [] : readLines(words, system, {});
  const street = spans?.find((span) => span.kind === "street" && span.numberLength > 0);
  return street?.words.some((word) => word.term.isCommonSuffix) ? spans : undefined;
}

function readCity(words: Word[], system: string, others: Span[], hasLines: boolean): Span[] {
  const plain = [spanOf("city", words)];
  if (at(words, 0).hasDigit && words.length > 2) return (hasLines ? undefined : streetIn(words, system)) ?? plain;
  const region = regionsEnding(words, system).at(-1);
  if (region?.start === 0) {
    return others.some((span) => span.kind === "city") ? [spanOf("region", words, region.code)] : plain;
  }
  const endsInCode = at(words, words.length - 1).hasDigit;
  if (!region && !endsInCode) return plain;
  // Port Washington and Mount Washington are towns.
  const isSetApart = region && (at(words, region.start).gap > Gap.space || at(words, region.start).key === region.code);
  if (!endsInCode && (!isSetApart || townNamed(townKeyOf(words)))) return plain;
  return lastLineIn(words, system) ?? plain;
}

/** Reads the city, region and postal code fields, each of which may hold more than its part, or another part. */
export function readLocalityFields(
  { city, region, postalCode }: Record<"city" | "region" | "postalCode", Word[]>,
  country: string,
  hasLines: boolean,
): Span[] {
  const system = postalStyleOf(country)?.system;
  const mayHoldCity = city.length === 0 || (system !== undefined && regionsEnding(city, system).at(-1)?.start === 0);
  const strays = (words: Word[]) => (system ? strayPartsIn(words, system, mayHoldCity) : undefined);
  const spans: Span[] = [];
  if (region.length > 0) {
    const code = regionCodeOf(valuesOf(region), system ?? country);
    spans.push(...((code ? undefined : strays(region)) ?? [spanOf("region", region, code)]));
  }
  if (postalCode.length > 0) {
    const fits = formatPostalCode(valuesOf(postalCode), system ?? country);
    spans.push(...((fits ? undefined : strays(postalCode)) ?? [spanOf("postalCode", postalCode)]));
  }
  if (city.length > 0) spans.unshift(...(system ? readCity(city, system, spans, hasLines) : [spanOf("city", city)]));
  return spans;
}
