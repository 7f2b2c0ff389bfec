import { countryCodeOf } from "../../country/country.js";
import type { AddressField, FieldValues } from "../../standard-fields.js";
import { townKeyOf } from "../places/zip-directory.js";
import { postalStyleOf } from "../postal-style.js";
import { tokenize } from "../words/tokenize.js";
import { valuesOf, type Word } from "../words/word.js";
import { seemsForeign } from "./abroad.js";
import { inferCountry, takeCountry } from "./country.js";
import { readLocalityFields } from "./locality-fields.js";
import { foreignCodeIn } from "./postal-code.js";
import { type KnownLocality, readLines } from "./read-lines.js";
import { MOST_WORDS } from "./search.js";
import { type Span, spanOf } from "./span.js";

/** All of the caller's address fields, divided into spans. */
export type AddressReading = {
  words: Word[];
  country: string;
  /** Whether anything typed names the country or gives it away. */
  isCountryKnown: boolean;
  /** Whether the lines are left as typed: they are foreign, or too long to be an address. */
  areLinesWhole: boolean;
  /** Whether the address seems to be in some other country than the one assumed. */
  isForeign: boolean;
  spans: Span[];
  runnerUp: Span[] | undefined;
};

function wordsOf(input: FieldValues<AddressField>, field: AddressField, words: Word[] = []): Word[] {
  const text = input[field];
  return text ? tokenize(text, field, words) : words;
}

function knownFrom(spans: Span[], hasCityField: boolean): KnownLocality {
  const known: KnownLocality = { hasCityField, city: undefined, region: undefined, postalCode: undefined };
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
  const words = [...lines, ...city, ...region, ...postalCode, ...countryWords];

  const countries: Span[] = [];
  // Lines that leave the city to its own field name no country either: there, Gibraltar is a house or a suburb.
  const mayNameCountry =
    city.length === 0 || lines.some((word, position) => position > 2 && word.value.length > 2 && word.hasDigit);
  const inLines = mayNameCountry ? takeCountry(lines) : undefined;
  if (inLines) countries.push(inLines);
  const ofField = countryWords.length > 0 ? countryCodeOf(input.country ?? "") : undefined;
  if (countryWords.length > 0) countries.push(spanOf("country", countryWords, ofField));
  const known =
    ofField ?? inLines?.code ?? inferCountry(words.slice(0, words.length - countryWords.length), defaultCountry);
  const country = known ?? defaultCountry;

  const fields = readLocalityFields({ city, region, postalCode }, country, lines.length > 0);
  fields.push(...countries);
  const style = postalStyleOf(country);
  const isForeign = style !== undefined && known === undefined && lines.length > 0 && seemsForeign(words, style.system);
  const areLinesWhole = !style || isForeign || lines.length > MOST_WORDS;
  const [best = [], second] = areLinesWhole
    ? [isForeign ? [spanOf("other", lines)] : readWhole(lines, country)]
    : readLines(lines, style.system, knownFrom(fields, input.city !== undefined));
  const isCountryKnown = known !== undefined;
  return {
    words,
    country,
    isCountryKnown,
    areLinesWhole,
    isForeign,
    spans: [...best, ...fields],
    runnerUp: second && [...second, ...fields],
  };
}
