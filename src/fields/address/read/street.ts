import { SAINTS } from "../words/line-words.js";
import { COMPASS_PLACES, ROUTE_TYPES, SECOND_TYPES } from "../words/street-words.js";
import { adjoining, at, Gap, namesPremises, type Word } from "../words/word.js";
import { opensBox } from "./box.js";
import { endsInRoute, isSpacedCarolina } from "./route.js";

/** Where the parts of a street lie: direction, name from `nameStart`, type from `nameEnd`, direction from `typeEnd`. */
export type StreetShape = { nameStart: number; nameEnd: number; typeEnd: number; isRoute: boolean };

const SCORE = {
  commonType: 4,
  thoroughfareType: 2.5,
  otherType: 1.5,
  towerAsName: -8,
  typeAfterRoute: 0.8,
  directionOfPremises: -1,
  unfinishedName: -4,
  route: 5,
  routeBranch: 1,
  leadingType: 2.5,
  preDirectional: 0.5,
  postDirectional: 1,
  furtherWord: -0.4,
  typeAsName: -4,
  keywordAsName: -6.5,
  initialAsName: -2.5,
  typeInsideName: -3,
  typeEndsName: -1.5,
  saintInsideName: -1.5,
  secondStreet: -6,
  numberInsideName: -3,
  numberOpensName: -1.5,
  strayKeyword: -4,
  dash: -2,
};

/** A route word, then at most "6 & 50". */
const LONGEST_ROUTE_END = 4;

const isAbbreviated = (word: Word) => word.value.length <= 2;

const isTower = ({ term, value }: Word) => term.endsPremises && (term.unitType === "BLDG" || value.startsWith("TOWER"));

/** Whether two words make one direction: N E, South West. */
export function isSplitDirection(first: Word, second: Word): boolean {
  const [major, minor] = [first.term.direction, second.term.direction];
  const isAlike = isAbbreviated(first) === isAbbreviated(second) && second.gap === Gap.space;
  return isAlike && (major === "N" || major === "S") && (minor === "E" || minor === "W");
}

function postDirectionalStart(words: readonly Word[], start: number, end: number): number {
  const last = at(words, end - 1);
  if (end - start < 2 || !last.term.direction || endsInRoute(words, start, end)) return end;
  if (last.term.isNumberSign && adjoining(words, end).shape === "number") return end;
  if (end - start > 2 && isSplitDirection(at(words, end - 2), last)) return end - 2;
  const first = at(words, start);
  const isTheName = end - start === 2 && (first.term.isCommonSuffix || (first.term.direction && isAbbreviated(first)));
  return isTheName ? end : end - 1;
}

function endsInType(words: readonly Word[], start: number, end: number): boolean {
  const last = at(words, end - 1);
  if (end - start < 2 || !last.term.suffix) return false;
  if (last.term.isCommonSuffix) return true;
  const first = at(words, start);
  if (first.term.isLeadingType) return false;
  // Where streets have directions, people leave the type out.
  if (last.term.isScenery && first.term.direction && isAbbreviated(first) && end - start === 3) return false;
  if (end - start > 2) return true;
  // N Pine and The Hill are names; South Hl is a hill.
  if (first.term.direction) return !isAbbreviated(first) && last.value === last.term.suffix && isAbbreviated(last);
  return first.value !== "THE";
}

function preDirectionalEnd(words: readonly Word[], start: number, nameEnd: number, type: Word): number {
  const first = at(words, start);
  const second = at(words, start + 1);
  if (nameEnd - start < 2 || !first.term.direction || second.value === "NAME") return start;
  if (nameEnd - start > 2 && isSplitDirection(first, second)) return start + 2;
  if (isSpacedCarolina(words, start + 1)) return start;
  // N Court St has a direction; E Avenue Ct is a court off E Avenue.
  const isOwnStreet = !isAbbreviated(first) || second.term.suffix === "AVE" || second.term.suffix === "ST";
  if (nameEnd - start === 2 && second.term.isCommonSuffix && type.term.suffix && isOwnStreet) return start;
  const isCityStreet = type.term.suffix === "ST" || type.term.suffix === "AVE";
  const isOneName = nameEnd - start === 2 && !isAbbreviated(first) && !isCityStreet && COMPASS_PLACES.has(second.value);
  return isOneName ? start : start + 1;
}

/** Whether a type follows a whole route: Old Hwy 41 Rd, Route 9 Business Rte. "Hwy 41 St" opens a town's name. */
function isTypedRoute(words: readonly Word[], start: number, nameEnd: number): boolean {
  const { suffix = "" } = at(words, nameEnd).term;
  const { hasDigit, term } = at(words, nameEnd - 1);
  return (hasDigit || term.isRouteBranch) && ROUTE_TYPES.has(suffix) && endsInRoute(words, start, nameEnd);
}

/** Divides a street from the right, as Publication 28 does, always leaving it a name. */
export function shapeOfStreet(words: readonly Word[], start: number, end: number): StreetShape {
  const typeEnd = postDirectionalStart(words, start, end);
  const endsInNumber = endsInRoute(words, start, typeEnd);
  const nameEnd = !endsInNumber && endsInType(words, start, typeEnd) ? typeEnd - 1 : typeEnd;
  const isRoute = endsInNumber || (nameEnd < typeEnd && isTypedRoute(words, start, nameEnd));
  return { nameStart: preDirectionalEnd(words, start, nameEnd, at(words, nameEnd)), nameEnd, typeEnd, isRoute };
}

/** How much a word counts against being inside a street's name. */
function scoreNameWord(words: readonly Word[], position: number, shape: StreetShape): number {
  const { term, value, shape: wordShape, hasDigit } = at(words, position);
  const { nameStart, nameEnd, typeEnd, isRoute } = shape;
  const next = at(words, position + 1);
  const isLast = position === nameEnd - 1;
  const isRouteKeyword = term.route || term.isNumberSign || (term.weakRoute && !next.term.route);
  if (isRoute && position >= nameEnd - LONGEST_ROUTE_END && (isLast || hasDigit || isRouteKeyword)) return 0;
  const opensOtherPart =
    (term.unitType || term.isBox) && (next.hasDigit || next.shape === "letter" || next.value === "#");
  const endsInDesignator = term.unitType && isLast && position > nameStart && typeEnd === nameEnd;
  if (term.opensNote || value === "#" || opensOtherPart || endsInDesignator) return SCORE.strayKeyword;
  if (term.isBoxPrefix && opensBox(words, position)) return SCORE.secondStreet;
  if (term.isConnective && isLast && typeEnd === nameEnd) return SCORE.unfinishedName;
  if (term.isJoiner && position === nameStart) return SCORE.secondStreet;
  if (position === nameStart) {
    const isGridOrMile = isLast || next.term.direction || next.value === "MILE" || /^(?:ST|ND|RD|TH)$/.test(next.value);
    return wordShape === "number" && !isGridOrMile ? SCORE.numberOpensName : 0;
  }
  if (hasDigit && wordShape !== "ordinal" && wordShape !== "fraction") {
    return at(words, position - 1).term.suffix ? SCORE.secondStreet : SCORE.numberInsideName;
  }
  if (!term.isCommonSuffix || next.term.isJoiner) return 0;
  if (isRoute) return SCORE.secondStreet;
  if (!isLast || typeEnd === nameEnd) {
    if (typeEnd === nameEnd || !at(words, nameEnd).term.isCommonSuffix) return SCORE.strayKeyword;
    const mayBeSaint = SAINTS.has(next.key) || next.key.endsWith("S") || at(words, position - 1).term.opensTown;
    return value === "ST" && mayBeSaint ? SCORE.saintInsideName : SCORE.typeInsideName;
  }
  return SECOND_TYPES.has(next.term.suffix ?? "") ? SCORE.commonType : SCORE.typeEndsName;
}

function scoreType(words: readonly Word[], { nameStart, nameEnd, typeEnd, isRoute }: StreetShape): number {
  if (isRoute) {
    const { term, shape } = at(words, nameEnd - 1);
    const branch = term.isRouteBranch || shape === "fraction" ? SCORE.routeBranch : 0;
    return SCORE.route + branch + (typeEnd > nameEnd ? SCORE.typeAfterRoute : 0);
  }
  const first = at(words, nameStart);
  const isOneWord = nameEnd - nameStart === 1;
  if (typeEnd > nameEnd) {
    const { isCommonSuffix, isThoroughfare } = at(words, nameEnd).term;
    const lesser = isThoroughfare ? SCORE.thoroughfareType : SCORE.otherType;
    const score = isCommonSuffix ? SCORE.commonType : lesser;
    const isInitial = isOneWord && isAbbreviated(first) && (first.term.direction || first.term.isCommonSuffix);
    return isInitial ? score + SCORE.initialAsName : score;
  }
  if (at(words, nameEnd - 1).term.isWholeStreet) return SCORE.commonType;
  if (isOneWord && (first.term.direction || first.term.unitType === "FL")) return SCORE.keywordAsName;
  const endsInTower = !isOneWord && isTower(at(words, nameEnd - 1));
  if (endsInTower || (isTower(at(words, nameEnd)) && namesPremises(words, nameEnd))) return SCORE.towerAsName;
  if (isOneWord) return first.term.isCommonSuffix || !first.key ? SCORE.typeAsName : 0;
  const opensWithType =
    first.term.isLeadingType || first.term.isWholeStreet || first.term.suffix === "AVE" || first.term.suffix === "BLVD";
  return opensWithType ? SCORE.leadingType : 0;
}

/** Whether a stray comma has cut a type off from its name: "Oak, St., Chicago". Ct and Wy would be states there. */
export function isStrandedType(words: readonly Word[], position: number): boolean {
  const { gap, term, value } = at(words, position);
  const standsAlone = gap === Gap.comma && term.isCommonSuffix && at(words, position + 1).gap > Gap.dash;
  return standsAlone && value !== "CT" && value !== "WY";
}

/** How like a street these words are. Only a direction or a type at the end may follow a comma. */
export function scoreStreet(words: readonly Word[], start: number, end: number): number {
  const shape = shapeOfStreet(words, start, end);
  const { nameStart, nameEnd, typeEnd } = shape;
  let score = scoreType(words, shape) + (nameEnd - nameStart - 1) * SCORE.furtherWord;
  if (nameStart > start) score += SCORE.preDirectional;
  if (end > typeEnd) {
    const isOfPremises =
      namesPremises(words, end) && at(words, typeEnd).value.length > 2 && !at(words, end).term.suffix;
    score += isOfPremises ? SCORE.directionOfPremises : SCORE.postDirectional;
  }
  for (let position = start; position < typeEnd; position++) {
    const { gap } = at(words, position);
    if (position > start && gap > Gap.dash && !isStrandedType(words, position)) return Number.NEGATIVE_INFINITY;
    if (position > start && gap > Gap.space) score += SCORE.dash;
    if (position >= nameStart && position < nameEnd) score += scoreNameWord(words, position, shape);
  }
  return score;
}
