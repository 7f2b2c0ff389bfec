import { NICKNAMES } from "../places/nicknames.js";
import {
  FAR_KM,
  kilometresBetween,
  misspellsTown,
  shortensTown,
  townKeyOf,
  townNamed,
} from "../places/zip-directory.js";
import { SAINTS, TOWN_KINDS } from "../words/line-words.js";
import { at, Gap, type Word } from "../words/word.js";
import { followsDelivery, type Surroundings } from "./last-line.js";
import { isSplitDirection } from "./street.js";

const SCORE = {
  ofPostalCode: 8,
  inRegion: 6,
  ofCityField: 5,
  misspelt: 4,
  farFromPostalCode: 3,
  elsewhere: 2.5,
  unknown: 1,
  unknownAndAlone: -2,
  furtherKnownWord: 1.2,
  furtherUnknownWord: -0.5,
  afterBreak: 3,
  afterOpenStreet: -9,
  keyword: -4,
  abbreviatedSuffix: -1,
  compassName: 1.6,
  premises: -2,
  partedFromSaint: -5,
};

/** In a city with more ZIP codes than this, a direction before its name belongs to the street. */
const SMALL_TOWN_ZIPS = 2;

const LONGEST_UNLISTED_TOWN = 2;
const MILITARY_POSTS = new Set(["APO", "FPO", "DPO"]);

/** How well the directory and the caller's fields vouch for a town's name, or 0 if they do not know it. */
function scoreName(key: string, state: string | undefined, around: Surroundings): number {
  if (key === around.postalTown?.key) return SCORE.ofPostalCode;
  if (key === around.city) return SCORE.ofCityField;
  if (around.system !== "US") return 0;
  if (key.length === 3 && MILITARY_POSTS.has(key)) return SCORE.ofPostalCode;
  const { postalTown } = around;
  const town = state && townNamed(key, state);
  if (town)
    return postalTown && kilometresBetween(town, postalTown) > FAR_KM ? SCORE.farFromPostalCode : SCORE.inRegion;
  const nickname = NICKNAMES.get(key);
  if (nickname && nickname[1] === state) return SCORE.inRegion;
  if (townNamed(key) || (key.length > 2 && nickname)) return SCORE.elsewhere;
  return postalTown && (shortensTown(key, postalTown) || misspellsTown(key, postalTown)) ? SCORE.misspelt : 0;
}

/** Whether the word before `start` is the number of a unit or a box, and not a route's. */
function followsUnit(words: readonly Word[], start: number): boolean {
  const { term } = at(words, start - 2);
  return at(words, start - 1).hasDigit && (term.isBox || term.unitType !== undefined || term.isNumberSign);
}

/** Whether the first word makes another town's name. Small towns share their mail with neighbours: West Hanover. */
function namesNeighbour(words: readonly Word[], start: number, end: number, state: string): boolean {
  const word = at(words, start);
  const { term, value, gap } = word;
  if (term.opensTown) return gap > Gap.space || followsDelivery(words, start);
  if (term.direction?.length !== 1 || at(words, start + 1).term.direction) return false;
  const before = at(words, start - 1);
  const isSecondDirection = before.term.direction && start > 3 && !isSplitDirection(before, word);
  if (gap > Gap.space || isSecondDirection) return true;
  const town = townNamed(townKeyOf(words, start + 1, end), state);
  // Whoever shortens "Road" would shorten its direction too.
  const standsOut =
    before.value === before.term.suffix || followsUnit(words, start) || TOWN_KINDS.has(townKeyOf(words, end - 1, end));
  const isSmall = !town || town.zipCount <= SMALL_TOWN_ZIPS;
  return value.length > 2 && ((isSmall && standsOut) || townNamed(townKeyOf(words, start, end), state) !== undefined);
}

function scoreKnown(
  words: readonly Word[],
  start: number,
  end: number,
  state: string | undefined,
  around: Surroundings,
): number {
  const score = scoreName(townKeyOf(words, start, end), state, around);
  if (end - start === 1) {
    // One word that names a town in some other state, or that is also a street's word, is weak evidence.
    const { term, gap } = at(words, start);
    const isDoubtful = state !== undefined || term.direction || term.endsPremises || (term.suffix && gap === Gap.space);
    return score === SCORE.elsewhere && isDoubtful ? 0 : score;
  }
  const mayEndStreet = at(words, start).term.direction && (state !== undefined || at(words, end - 1).term.direction);
  const isShortened = at(words, start).value.length <= 2 || (end - start === 2 && at(words, end - 1).term.direction);
  if (score === SCORE.elsewhere && mayEndStreet && isShortened) return 0;
  const hasKind = TOWN_KINDS.has(townKeyOf(words, end - 1, end));
  return Math.max(
    score,
    hasKind ? scoreName(townKeyOf(words, start, end - 1), state, around) : 0,
    state && namesNeighbour(words, start, end, state) ? scoreKnown(words, start + 1, end, state, around) : 0,
  );
}

function scoreUnknown(words: readonly Word[], start: number, end: number, system: string): number {
  let score = (end - start - 1) * SCORE.furtherUnknownWord;
  for (let position = start; position < end; position++) {
    const { term, value } = at(words, position);
    const isSaint = (value === "ST" || value === "STE") && position < end - 1;
    const isKeyword = term.isCommonSuffix || term.unitType || term.opensNote || term.isBox || term.isWholeStreet;
    if (isKeyword && !isSaint && !term.opensTown) score += SCORE.keyword;
    if (term.endsPremises && position > start && position < end - 1) score += SCORE.premises;
  }
  const { gap, term, value, key } = at(words, start);
  if (gap === Gap.space && value === term.suffix) score += SCORE.abbreviatedSuffix;
  // Only in Canada is "King Street West Oakville" likelier a direction than a town called West Oakville.
  const mayEndRoute = at(words, start - 1).hasDigit && !followsUnit(words, start);
  const isCompassName = term.direction?.length === 1 && value.length > 2 && !mayEndRoute;
  if (isCompassName && system !== "CA") score += SCORE.compassName;
  const isInitial = term.direction ? term.direction.length === 2 : key.length === 1;
  if ((isInitial || term.isJoiner || value === "OF") && end - start > 1) score += SCORE.keyword;
  const isStreetWord =
    TOWN_KINDS.has(term.inTownName ?? key) || term.direction || term.suffix || term.endsPremises || key.length <= 2;
  return end - start === 1 && isStreetWord ? score + SCORE.keyword : score;
}

/** The Carlyle, Willow Glen Apartments, Heron Park West. */
function namesBuilding(words: readonly Word[], start: number, end: number, system: string): boolean {
  if (system === "US" && end - start > LONGEST_UNLISTED_TOWN) return true;
  const { term } = at(words, end - 1);
  return at(words, start).value === "THE" || term.endsPremises || term.isThoroughfare || term.direction !== undefined;
}

/** How like the address's city these words are. `region` is the one typed after them, if any. */
export function scoreCity(
  words: readonly Word[],
  start: number,
  end: number,
  region: string | undefined,
  around: Surroundings,
): number {
  const isLastLine = region !== undefined || around.hasPostalCode;
  if (around.city && !isLastLine && townKeyOf(words, start, end) !== around.city) return Number.NEGATIVE_INFINITY;

  const known = scoreKnown(words, start, end, region ?? around.region ?? around.postalRegions[0], around);
  // A city is moved to its own field, so there it takes more than a guess.
  const isGuess = known === 0 && !isLastLine;
  if (isGuess && (around.hasCityField || namesBuilding(words, start, end, around.system)))
    return Number.NEGATIVE_INFINITY;
  const score =
    known > 0
      ? known + (end - start - 1) * SCORE.furtherKnownWord
      : (isLastLine ? SCORE.unknown : SCORE.unknownAndAlone) + scoreUnknown(words, start, end, around.system);
  if (start === 0 && !isLastLine) return score + SCORE.unknownAndAlone;
  if (at(words, start).gap > Gap.space) return score + SCORE.afterBreak;

  const isSaint = at(words, start - 1).value === "ST" && SAINTS.has(at(words, start).value);
  if (isSaint && known < SCORE.ofCityField) return score + SCORE.partedFromSaint;

  // With nothing to mark it off, the last word of "12 Martin Luther" is no town.
  const isLongKnownName = known > 0 && end - start > 1 && start > 2 && !at(words, end - 1).term.suffix;
  const isMarkedOff =
    isLongKnownName || region !== undefined || (isLastLine && (known > 0 || at(words, start - 1).term.suffix));
  return isMarkedOff || followsDelivery(words, start) ? score : score + SCORE.afterOpenStreet;
}
