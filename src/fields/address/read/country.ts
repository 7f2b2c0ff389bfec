import { countryCoded, countryNamed, countryNamedAbroad } from "../../country/country.js";
import { formatPostalCode } from "../../country/postal-code.js";
import { regionsOf } from "../../country/region.js";
import { regionsServedBy } from "../places/postal-regions.js";
import { townKeyOf, townNamed } from "../places/zip-directory.js";
import { postalStyleOf } from "../postal-style.js";
import { at, Gap, type Word } from "../words/word.js";
import { countryByCity } from "./abroad.js";
import { LONGEST_PLACE, regionsEnding } from "./last-line.js";
import { letteredCodeIn } from "./postal-code.js";
import { type Span, spanOf } from "./span.js";

/** The codes that people write at the end of an address, and that are no state's. */
const USUAL_CODES = new Set(["US", "USA", "GB", "GBR", "AU", "AUS", "CAN", "NZ", "NZL"]);

/** Words after which a country's name is part of another name: New Mexico, Avenida de Portugal. */
const NAME_GOES_ON = /^(?:NEW|WESTERN|LITTLE|PORT|OF|DE|DEL|DU|DI|DO|DA|LA|EL)$/;

function followsPostalCode(words: readonly Word[], start: number): boolean {
  const before = at(words, start - 1);
  const isLongEnough = before.shape === "number" ? before.value.length >= 5 : before.hasDigit;
  return (
    start > 2 &&
    isLongEnough &&
    before.shape !== "ordinal" &&
    !at(words, start - 2).term.isBox &&
    !at(words, start - 2).term.unitType
  );
}

/** Whether a country's name here is the country, and not Lebanon in Ohio, New Mexico or Jordan Street. */
function isMeantAsCountry(words: readonly Word[], start: number, key: string): boolean {
  const before = at(words, start - 1);
  const isSetApart = at(words, start).gap > Gap.space;
  if (regionsOf("US").has(key)) return false;
  if (followsPostalCode(words, start)) return true;
  if (
    !isSetApart &&
    (start < 3 || before.term.direction || before.term.isLeadingType || NAME_GOES_ON.test(before.value))
  )
    return false;
  if (!townNamed(townKeyOf(words, start))) return start > 0 || at(words, 0).field !== "address";
  const endsDelivery = before.hasDigit || before.term.suffix || before.term.direction || before.term.unitType;
  const followsTown = words
    .slice(1, start)
    .some((word) => (isSetApart ? word.gap > Gap.dash : word.term.isCommonSuffix || word.term.isThoroughfare));
  return followsTown && !endsDelivery && (isSetApart || postalStyleOf(countryNamed(key) ?? "") !== undefined);
}

function countryCalled(words: readonly Word[], start: number, key: string): string | undefined {
  if (USUAL_CODES.has(key)) return countryCoded(key);
  if (key === "CA") return letteredCodeIn(words, "CA")?.end === start ? "CA" : undefined;
  const isLastSegment = at(words, start).gap > Gap.dash && start > 2 && key.length > 3;
  return countryNamed(key) ?? (isLastSegment && !townNamed(key) ? countryNamedAbroad(key) : undefined);
}

function countryEnding(words: readonly Word[]): { start: number; code: string } | undefined {
  let found: { start: number; code: string } | undefined;
  let key = "";
  for (let start = words.length - 1; start >= Math.max(0, words.length - LONGEST_PLACE); start--) {
    const word = at(words, start);
    if (word.hasDigit || word.term.isCommonSuffix || word.key === "") break;
    key = word.key + key;
    const code = countryCalled(words, start, key);
    if (code && (key === "CA" || isMeantAsCountry(words, start, key))) found = { start, code };
    if (word.gap > Gap.space) break;
  }
  return found;
}

/** Where a postal code that ends the words would start, going by its look alone. */
function finalCodeStart(words: readonly Word[]): number {
  const end = words.length;
  const last = at(words, end - 1);
  if (!last.hasDigit) return end;
  if (last.value.length >= 4) return end - 1;
  return last.shape !== "number" && at(words, end - 2).shape === "code" ? end - 2 : end;
}

/** Takes a country off the end of an address's words, or from just before its postal code. */
export function takeCountry(words: Word[]): Span | undefined {
  const end = finalCodeStart(words);
  const isLast = end === words.length;
  const found = countryEnding(isLast ? words : words.slice(0, end));
  if (!found) return undefined;
  // Before a number stand towns named after countries, and "US 1604" is a highway.
  const isBeforeZip = !isLast && /^\d{5}/.test(at(words, end).value);
  const isAlsoLocal = isBeforeZip
    ? townNamed(townKeyOf(words, found.start, end))
    : !isLast && at(words, end - 1).term.route;
  if (isAlsoLocal || (!isLast && !postalStyleOf(found.code))) return undefined;
  return spanOf("country", words.splice(found.start, end - found.start), found.code);
}

/** Whether the words end in a region of `country` that cannot be taken for something at home. */
function endsInRegionOf(words: readonly Word[], country: string, home: string): boolean {
  const last = at(words, words.length - 1);
  const named = last.shape === "number" ? words.slice(0, -1) : words;
  const region = regionsEnding(named, country).at(-1);
  if (!region) return false;
  const { gap, field, key } = at(named, region.start);
  const isAlsoAtHome = regionsEnding(named, home).length > 0;
  if (last.shape === "number") {
    const code = formatPostalCode(last.value, country);
    if (code && regionsServedBy(code, country).includes(region.code)) return true;
    if (formatPostalCode(last.value, home) && field !== "region") return false;
  }
  const before = at(named, region.start - 1);
  const followsTown =
    region.start > 3 && before.shape === "word" && !before.term.isCommonSuffix && !before.term.unitType;
  if (
    isAlsoAtHome ||
    (gap === Gap.space && !(followsTown && key === region.code)) ||
    (region.start === 0 && field !== "region")
  )
    return false;
  return field === "region" || (key.length > 1 && !townNamed(townKeyOf(named, region.start)) && field !== "city");
}

/** The country that an address's postal code, region or city gives away, when that is not the one assumed. */
export function inferCountry(words: readonly Word[], assumed: string): string | undefined {
  const home = postalStyleOf(assumed)?.system ?? assumed;
  const last = at(words, words.length - 1);
  if (last.hasDigit && last.value.length > 4 && formatPostalCode(last.value, home)) {
    const region = regionsOf(home).get(at(words, words.length - 2).key);
    const followsRegion = region !== undefined && regionsServedBy(last.value, home).includes(region);
    return followsRegion ? undefined : countryByCity(words, home);
  }
  for (const country of ["CA", "GB"]) {
    if (letteredCodeIn(words, country)) return country === home ? undefined : country;
  }
  // Canada and Australia both have an NT, but only Australia's is followed by a number.
  const countries = last.shape === "number" ? ["US", "AU", "CA"] : ["US", "CA", "AU"];
  const ofRegion = countries.find((country) => country !== home && endsInRegionOf(words, country, home));
  return ofRegion ?? countryByCity(words, home);
}
