import { countryOfCity } from "../../country/cities.js";
import { formatPostalCode } from "../../country/postal-code.js";
import { postalFactsOf } from "../../country/postal-facts.js";
import { regionsServedBy } from "../places/postal-regions.js";
import { FAR_KM, kilometresBetween, townKeyOf, townNamed, townOfZip } from "../places/zip-directory.js";
import { postalStyleOf } from "../postal-style.js";
import { at, Gap, keyOf, valuesOf, type Word } from "../words/word.js";
import { LONGEST_PLACE, regionsEnding } from "./last-line.js";
import { ZIP } from "./postal-code.js";

type City = { key: string; country: string; start: number; end: number };

/** The last line of an address is within this many words of its end. */
const LAST_LINE = 7;
const LONGEST_HOUSE_NUMBER = 5;
const STREET_ENDING = /.(?:STRASSE|STR|WEG|GASSE|PLATZ|ALLEE|STRAAT|LAAN|GRACHT|GATAN?|VAGEN|VEIEN|VEJ|GADE|KATU)$/;
const STREET_OPENER = /^(?:VIA|VIALE|PIAZZA|CORSO|CALLE|CARRER|AVENIDA|AV|AVDA|PASEO|RUA|RUE|UL|ULICA)$/;
/** Cities whose post goes by a district's number: Dublin 2, Dublin 6W, Praha 10. */
const DISTRICT_CITIES = new Set(["DUBLIN", "PRAHA", "PRAGUE"]);
const DISTRICT = /^(?:[12]?\d|6W)$/;
const NOT_LATIN = /[^\p{Script=Latin}\P{L}]/u;

function majorCityIn(words: readonly Word[]): City | undefined {
  for (let start = Math.max(1, words.length - LAST_LINE); start < words.length; start++) {
    const followsCode = start > 2 && at(words, start - 1).hasDigit;
    if (at(words, start).hasDigit || (at(words, start).gap === Gap.space && !followsCode)) continue;
    let end = start + 1;
    while (at(words, end).gap === Gap.space && !at(words, end).hasDigit && end - start < LONGEST_PLACE) end += 1;
    // A province's letters may follow the name: Milano MI.
    const nameEnd = end - start > 1 && at(words, end - 1).key.length === 2 ? end - 1 : end;
    const key = keyOf(words, start, nameEnd);
    const country = at(words, nameEnd).term.suffix && nameEnd < end ? undefined : countryOfCity(key);
    if (country) return { key, country, start, end: nameEnd };
  }
  return undefined;
}

/** Whether a postal code of `country` ends the words, or opens a last line that has no other. */
function hasCodeOf(country: string, words: readonly Word[], city: City): boolean {
  if (!postalFactsOf(country).codePattern) return false;
  const end = words.slice(city.end).some(({ hasDigit }) => hasDigit) ? words.length : city.start;
  return [end - 2, end - 1].some((start) => {
    const { hasDigit, gap } = at(words, start);
    const isApartFromStreet = start >= city.end || (start > 0 && gap > Gap.space);
    return hasDigit && isApartFromStreet && formatPostalCode(valuesOf(words, start, end), country) !== undefined;
  });
}

/** Whether the words end in a region of `home`, or in a postal code with its own region or town before it. */
function hasLastLineOf(home: string, words: readonly Word[]): boolean {
  const last = at(words, words.length - 1);
  if (!last.hasDigit) return regionsEnding(words, home).length > 0;
  const code = formatPostalCode(last.value, home);
  const regions = code ? regionsServedBy(code, home) : [];
  const before = words.slice(0, -1);
  if (regionsEnding(before, home).some((region) => regions.includes(region.code))) return true;
  if (!code || home !== "US") return false;
  // Puerto Rico has Spanish street names, and no towns in the directory.
  const town = townOfZip(code);
  return town ? townKeyOf(before).endsWith(town.key) : regions.includes("PR");
}

/** Whether a city is its namesake in the US: Paris in Texas, Berlin in Connecticut. */
function isUsNamesake(words: readonly Word[], city: City): boolean {
  const last = at(words, words.length - 1);
  const states = regionsEnding(last.hasDigit ? words.slice(0, -1) : words, "US");
  if (states.some(({ code }) => townNamed(city.key, code))) return true;
  if (last.shape !== "number" && !ZIP.test(last.value)) return false;

  const hasUsStreet = at(words, 0).hasDigit && words.some(({ term }) => term.isCommonSuffix);
  // A mistyped ZIP code is likelier than an English street name in Geneva.
  if (!ZIP.test(last.value)) return hasUsStreet && !postalStyleOf(city.country) && townNamed(city.key) !== undefined;
  const postalTown = townOfZip(last.value);
  const town = postalTown && townNamed(city.key, postalTown.region);
  const isNearby = postalTown && town && kilometresBetween(town, postalTown) <= FAR_KM;
  return isNearby || hasUsStreet || hasLastLineOf("US", words);
}

/** The country of a city that ends the words with its district's number, after the street. */
function countryByDistrict(words: readonly Word[]): string | undefined {
  const city = at(words, words.length - 2);
  if (!DISTRICT_CITIES.has(city.key) || !DISTRICT.test(at(words, words.length - 1).value)) return undefined;
  const followsStreet = city.gap > Gap.space || at(words, words.length - 3).term.isCommonSuffix;
  return followsStreet ? countryOfCity(city.key) : undefined;
}

/** The country of a major city that is typed with a postal code of that country, and cannot be a town at home. */
export function countryByCity(words: readonly Word[], home: string): string | undefined {
  const ofDistrict = countryByDistrict(words);
  if (ofDistrict) return ofDistrict;
  const city = majorCityIn(words);
  if (!city || city.country === home) return undefined;
  if (!hasCodeOf(city.country, words, city)) return undefined;
  const isAtHome =
    home === "US" ? isUsNamesake(words, city) : hasCodeOf(home, words, city) || hasLastLineOf(home, words);
  return isAtHome ? undefined : city.country;
}

/** Whether the first line is written as no English-speaking post writes one: Lindenweg 8, Via Roma 15, ул. Лесная 7. */
function hasForeignStreet(words: readonly Word[]): boolean {
  const first = at(words, 0);
  if (first.shape === "number") return false;
  if (NOT_LATIN.test(first.value)) return true;
  let numberAt = 1;
  while (at(words, numberAt).gap === Gap.space && !at(words, numberAt).hasDigit) numberAt += 1;
  const number = at(words, numberAt);
  const endsLine = number.gap === Gap.space && at(words, numberAt + 1).gap > Gap.space;
  if (!endsLine || number.value.length > LONGEST_HOUSE_NUMBER) return false;
  return STREET_ENDING.test(at(words, numberAt - 1).key) || (numberAt > 1 && STREET_OPENER.test(first.key));
}

/** Whether an address is plainly not in `home`, though nothing says where it is. */
export function seemsForeign(words: readonly Word[], home: string): boolean {
  return hasForeignStreet(words) && !hasLastLineOf(home, words);
}
