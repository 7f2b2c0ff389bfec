import { valueOfMisspelt } from "../../country/place-name.js";
import { regionsOf } from "../../country/region.js";
import { type Town, townKeyOf, townNamed } from "../places/zip-directory.js";
import { COUNTIES } from "../words/line-words.js";
import { at, Gap, keyOf, type Word } from "../words/word.js";

/** What is already known of where an address is, from its postal code and from the caller's other fields. */
export type Surroundings = {
  system: string;
  /** Whether these words were followed by a postal code. */
  hasPostalCode: boolean;
  postalRegions: readonly string[];
  postalTown: Town | undefined;
  /** From the region field. */
  region: string | undefined;
  /** From the city field, as a town key. */
  city: string | undefined;
  hasCityField: boolean;
};

export type RegionCandidate = { start: number; code: string };

const REGION = {
  ofPostalCode: 4.5,
  plain: 2.5,
  afterBreak: 2,
  alsoStreetWord: -2,
  noCity: -1,
  bareName: -3,
  notTheFields: -5,
};
export const LONGEST_PLACE = 5;

/** Each region that the words could end in: both Virginia and West Virginia. */
export function regionsEnding(words: readonly Word[], system: string): RegionCandidate[] {
  const regions = regionsOf(system);
  const candidates: RegionCandidate[] = [];
  let key = "";
  for (let start = words.length - 1; start >= Math.max(0, words.length - LONGEST_PLACE); start--) {
    const word = at(words, start);
    if (word.hasDigit || (word.term.isCommonSuffix && key !== "") || word.key === "") break;
    key = word.key + key;
    const code = regions.get(key);
    if (code) candidates.push({ start, code });
    if (word.gap > Gap.space) break;
  }
  return candidates;
}

/** A misspelt state, which counts only when the ZIP code or the city before it bears it out. */
export function misspeltRegionEnding(words: readonly Word[], around: Surroundings): RegionCandidate[] {
  const end = words.length;
  if (around.system !== "US" || at(words, end - 1).term.suffix || townNamed(at(words, end - 1).key)) return [];
  for (const start of [end - 2, end - 1]) {
    const code = start > 0 && valueOfMisspelt(keyOf(words, start, end), regionsOf("US"));
    if (!code) continue;
    const followsItsTown = [1, 2, 3].some((length) => townNamed(townKeyOf(words, start - length, start), code));
    if (followsItsTown || around.postalRegions.includes(code)) return [{ start, code }];
  }
  return [];
}

export function scoreRegion(words: readonly Word[], region: RegionCandidate, hasCity: boolean, around: Surroundings) {
  const first = at(words, region.start);
  const isSetApart = first.gap > Gap.space;
  const fitsPostalCode = around.postalRegions.includes(region.code);
  let score = (fitsPostalCode ? REGION.ofPostalCode : REGION.plain) + (isSetApart ? REGION.afterBreak : 0);
  if (!hasCity) score += REGION.noCity;
  if (fitsPostalCode && (hasCity || around.hasPostalCode)) return score;

  const isOneWord = region.start === words.length - 1;
  const { direction, suffix, unitType } = first.term;
  const isStreetWord = isOneWord ? direction || suffix || unitType : direction && region.code === "NE";
  if (isStreetWord) score += REGION.alsoStreetWord * (hasCity || suffix ? 1 : 2);
  if (!hasCity && !isSetApart && (first.term.isCommonSuffix || !followsDelivery(words, region.start)))
    score += REGION.bareName;
  const isAgainstField = around.region !== undefined && around.region !== region.code;
  return isAgainstField || (around.city && !hasCity && !isSetApart) ? score + REGION.notTheFields : score;
}

/** Where a county that ends at `end` starts, or `end` if there is none: King County, East Sussex. */
export function countyStart(words: readonly Word[], end: number, { system, postalTown }: Surroundings): number {
  let start = end - 1;
  while (start > 0 && at(words, start).gap === Gap.space) start -= 1;
  if (start <= 0 || end - start > 3) return end;
  const { value } = at(words, end - 1);
  const opener = at(words, start).value;
  const isBritish = value.endsWith("SHIRE") || COUNTIES.has(value) || /^(?:CO|COUNTY|ISLE)$/.test(opener);
  const isCounty = system === "GB" ? isBritish : end - start > 1 && (value === "COUNTY" || value === "PARISH");
  const isUnmarked =
    postalTown && followsTown(words, start, postalTown) && townKeyOf(words, start, end) !== postalTown.key;
  return isCounty || isUnmarked ? start : end;
}

/** Whether the segment before `start` is this town's name and nothing else: the Dayton of "Dayton, Montgomery, OH". */
function followsTown(words: readonly Word[], start: number, town: Town): boolean {
  let townStart = start - 1;
  while (at(words, townStart).gap <= Gap.dash) townStart -= 1;
  return townStart > 1 && townKeyOf(words, townStart, start) === town.key;
}

/** Whether the word before `start` could well be the last of a street, unit or box. */
export function followsDelivery(words: readonly Word[], start: number): boolean {
  const { term, hasDigit, shape } = at(words, start - 1);
  if (start <= 1) return start === 0;
  const endsStreet = term.isCommonSuffix || term.isWholeStreet || (term.direction !== undefined && start > 2);
  return endsStreet || hasDigit || term.unitType !== undefined || (shape === "letter" && start > 2);
}
