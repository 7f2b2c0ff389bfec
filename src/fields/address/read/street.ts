import { regionsOf } from "../../country/region.js";
import { COMPASS_PLACES, SECOND_TYPES } from "../words/street-words.js";
import { adjoining, at, Gap, type Word } from "../words/word.js";

/** Where the parts of a street lie: direction, name from `nameStart`, type from `nameEnd`, direction from `typeEnd`. */
export type StreetShape = { nameStart: number; nameEnd: number; typeEnd: number; isRoute: boolean };

const SCORE = {
  commonType: 4,
  thoroughfareType: 2.5,
  otherType: 1.5,
  towerAsName: -5,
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

const isAbbreviated = (word: Word) => word.value.length <= 2;

/** Whether two words make one direction: N E, South West. */
function isSplitDirection(first: Word, second: Word): boolean {
  const [major, minor] = [first.term.direction, second.term.direction];
  const isAlike = isAbbreviated(first) === isAbbreviated(second) && second.gap === Gap.space;
  return isAlike && (major === "N" || major === "S") && (minor === "E" || minor === "W");
}

/** Whether the word at `position` is one that a route's number or letter follows. */
function isRouteWord(words: readonly Word[], start: number, position: number): boolean {
  const { term, value, shape } = at(words, position);
  if (term.route) return true;
  const isFirst = position === start || (position === start + 1 && at(words, start).term.direction !== undefined);
  const isOwned = position > start && at(words, position - 1).term.routeOwner !== undefined;
  if (shape === "letter" && !term.direction && position === start) return at(words, position + 1).hasDigit;
  if (term.weakRoute) return isOwned || (isFirst && !term.direction);
  // NH 16 and Oregon 22 are state routes; W Washington 506 is a unit.
  const number = at(words, position + 1);
  const mayBeState = isFirst && (position === start || value.length === 2) && !term.direction && !term.suffix;
  return mayBeState && number.hasDigit && number.value.length <= 3 && regionsOf("US").has(value);
}

/** Whether the words end in a numbered or lettered route: County Road 12, Avenue K, US 41 Business, I-35. */
function endsInRoute(words: readonly Word[], start: number, end: number): boolean {
  const last = end - (end - start > 2 && at(words, end - 1).term.isRouteBranch ? 2 : 1);
  const id = at(words, last);
  if (id.shape === "code" && /^(?:I|US|SR|CR|FM|[A-Z]{1,2}(?=-))-?\d+[A-Z]?$/.test(id.value)) return last - start <= 1;
  if (id.shape === "ordinal" || (!id.hasDigit && id.value.length > 2)) return false;

  const keyword = at(words, last - 1).term.isNumberSign ? last - 2 : last - 1;
  if (keyword < start || !isRouteWord(words, start, keyword)) return false;
  if (id.hasDigit) return true;

  // A letter after "Dixie Highway" is a direction, and after "North Avenue" too.
  const { route, weakRoute } = at(words, keyword).term;
  if ((!route && !weakRoute) || at(words, keyword).shape === "letter" || id.term.isNumberSign || id.term.isCommonSuffix)
    return false;
  const owner = keyword > start ? at(words, keyword - 1).term.routeOwner : undefined;
  const isOwned = (owner === "COUNTY" || owner === "STATE") && at(words, start).value !== "OLD";
  if (id.term.direction) return id.shape === "letter" && (keyword === start || isOwned);
  return id.shape === "letter" || id.value[0] === id.value[1] || (isOwned && !id.term.suffix);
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
  if (nameEnd - start === 2 && second.term.isCommonSuffix && type.term.suffix && !isAbbreviated(first)) return start;
  const isCityStreet = type.term.suffix === "ST" || type.term.suffix === "AVE";
  const isOneName = nameEnd - start === 2 && !isAbbreviated(first) && !isCityStreet && COMPASS_PLACES.has(second.value);
  return isOneName ? start : start + 1;
}

/** Divides a street from the right, as Publication 28 does, always leaving it a name. */
export function shapeOfStreet(words: readonly Word[], start: number, end: number): StreetShape {
  const typeEnd = postDirectionalStart(words, start, end);
  const isRoute = endsInRoute(words, start, typeEnd);
  const nameEnd = !isRoute && endsInType(words, start, typeEnd) ? typeEnd - 1 : typeEnd;
  return { nameStart: preDirectionalEnd(words, start, nameEnd, at(words, nameEnd)), nameEnd, typeEnd, isRoute };
}

/** How much a word counts against being inside a street's name. */
function scoreNameWord(words: readonly Word[], position: number, shape: StreetShape): number {
  const { term, value, shape: wordShape, hasDigit } = at(words, position);
  const { nameStart, nameEnd, typeEnd, isRoute } = shape;
  const next = at(words, position + 1);
  const isLast = position === nameEnd - 1;
  const isRouteKeyword = term.route || term.isNumberSign || (term.weakRoute && !next.term.route);
  if (isRoute && position >= nameEnd - 3 && (isLast || hasDigit || isRouteKeyword)) return 0;
  const opensOtherPart =
    (term.unitType || term.isBox) && (next.hasDigit || next.shape === "letter" || next.value === "#");
  const endsInDesignator = term.unitType && isLast && position > nameStart && typeEnd === nameEnd;
  if (term.opensNote || value === "#" || opensOtherPart || endsInDesignator) return SCORE.strayKeyword;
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
    return value === "ST" ? SCORE.saintInsideName : SCORE.typeInsideName;
  }
  return SECOND_TYPES.has(next.term.suffix ?? "") ? SCORE.commonType : SCORE.typeEndsName;
}

function scoreType(words: readonly Word[], { nameStart, nameEnd, typeEnd, isRoute }: StreetShape): number {
  if (isRoute) return SCORE.route + (at(words, nameEnd - 1).term.isRouteBranch ? SCORE.routeBranch : 0);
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
  if (isOneWord) return first.term.isCommonSuffix || !first.key ? SCORE.typeAsName : 0;
  if (/^(?:TOWERS?|BUILDING|BLDG)$/.test(at(words, nameEnd - 1).value)) return SCORE.towerAsName;
  const opensWithType =
    first.term.isLeadingType || first.term.isWholeStreet || first.term.suffix === "AVE" || first.term.suffix === "BLVD";
  return opensWithType ? SCORE.leadingType : 0;
}

/** How like a street these words are. Only a direction at the end may follow a comma. */
export function scoreStreet(words: readonly Word[], start: number, end: number): number {
  const shape = shapeOfStreet(words, start, end);
  const { nameStart, nameEnd, typeEnd } = shape;
  let score = scoreType(words, shape) + (nameEnd - nameStart - 1) * SCORE.furtherWord;
  if (nameStart > start) score += SCORE.preDirectional;
  if (end > typeEnd) score += SCORE.postDirectional;
  for (let position = start; position < typeEnd; position++) {
    const { gap } = at(words, position);
    if (position > start && gap > Gap.dash) return Number.NEGATIVE_INFINITY;
    if (position > start && gap === Gap.dash) score += SCORE.dash;
    if (position >= nameStart && position < nameEnd) score += scoreNameWord(words, position, shape);
  }
  return score;
}
