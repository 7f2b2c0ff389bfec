import { countryCodeOf } from "../../country/country.js";
import { formatPostalCode } from "../../country/postal-code.js";
import { regionCodeOf } from "../../country/region.js";
import type { AddressField, FieldValues } from "../../standard-fields.js";
import { townKeyOf, townNamed } from "../places/zip-directory.js";
import { postalStyleOf } from "../postal-style.js";
import { tokenize } from "../words/tokenize.js";
import { at, Gap, valuesOf, type Word } from "../words/word.js";
import { inferCountry, takeCountry } from "./country.js";
import { regionsEnding } from "./last-line.js";
import { foreignCodeIn } from "./postal-code.js";
import { type KnownLocality, readLines } from "./read-lines.js";
import { isLocality, type Span, spanOf } from "./span.js";

/** All of the caller's address fields, divided into spans. */
export type AddressReading = {
  words: Word[];
  country: string;
  /** Whether anything typed names the country or gives it away. */
  isCountryKnown: boolean;
  /** Whether the lines are left as typed: they are foreign, or too long to be an address. */
  areLinesWhole: boolean;
  spans: Span[];
  runnerUp: Span[] | undefined;
};

/** The search is quadratic in the words, and no real address has this many. */
const MOST_WORDS = 48;

function wordsOf(input: FieldValues<AddressField>, field: AddressField, words: Word[] = []): Word[] {
  const text = input[field];
  return text ? tokenize(text, field, words) : words;
}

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

function readCity(words: Word[], system: string, others: Span[]): Span[] {
  const plain = [spanOf("city", words)];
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

function readLocalityFields(city: Word[], region: Word[], postalCode: Word[], country: string): Span[] {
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
  if (city.length > 0) spans.unshift(...(system ? readCity(city, system, spans) : [spanOf("city", city)]));
  return spans;
}

function knownFrom(spans: Span[]): KnownLocality {
  const known: KnownLocality = { city: undefined, region: undefined, postalCode: undefined };
  for (const { kind, words, code } of spans) {
    if (kind === "city") known.city = townKeyOf(words);
    else if (kind === "region") known.region = code;
    else if (kind === "postalCode") known.postalCode = valuesOf(words);
  }
  return known;
}

function readWhole(lines: Word[], country: string): Span[] {
  const range = lines.length <= MOST_WORDS ? foreignCodeIn(lines, country) : undefined;
  const postalCode = range ? [spanOf("postalCode", lines.splice(range.start, range.end - range.start))] : [];
  return lines.length > 0 ? [spanOf("other", lines), ...postalCode] : postalCode;
}

export function readFields(input: FieldValues<AddressField>, defaultCountry: string): AddressReading {
  const lines = wordsOf(input, "address3", wordsOf(input, "address2", wordsOf(input, "address")));
  const city = wordsOf(input, "city");
  const region = wordsOf(input, "region");
  const postalCode = wordsOf(input, "postalCode");
  const countryWords = wordsOf(input, "country");
  const words = lines.concat(city, region, postalCode, countryWords);

  const countries: Span[] = [];
  const hasLastLineFields = city.length + region.length > 0;
  const inLines =
    hasLastLineFields && !lines.some((word, n) => n > 2 && word.hasDigit) ? undefined : takeCountry(lines);
  if (inLines) countries.push(inLines);
  const ofField = countryWords.length > 0 ? countryCodeOf(input.country ?? "") : undefined;
  if (countryWords.length > 0) countries.push(spanOf("country", countryWords, ofField));
  const known = ofField ?? inLines?.code ?? inferCountry(lines.concat(city, region, postalCode), defaultCountry);
  const country = known ?? defaultCountry;

  const fields = readLocalityFields(city, region, postalCode, country).concat(countries);
  const style = postalStyleOf(country);
  const areLinesWhole = !style || lines.length > MOST_WORDS;
  const [best = [], second] = areLinesWhole
    ? [readWhole(lines, country)]
    : readLines(lines, style.system, knownFrom(fields));
  const isCountryKnown = known !== undefined;
  return {
    words,
    country,
    isCountryKnown,
    areLinesWhole,
    spans: best.concat(fields),
    runnerUp: second?.concat(fields),
  };
}
