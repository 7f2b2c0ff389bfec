import * as line from "./line-words.js";
import * as street from "./street-words.js";

function describe(word: string) {
  const commonSuffix = street.COMMON_SUFFIXES.get(word) ?? street.MISSPELT_SUFFIXES.get(word);
  const otherSuffix = street.OTHER_SUFFIXES.get(word);
  const suffix = commonSuffix ?? otherSuffix ?? street.LOCAL_SUFFIXES.get(word);
  return {
    direction: street.DIRECTIONS.get(word),
    suffix,
    isCommonSuffix: commonSuffix !== undefined,
    isThoroughfare: street.THOROUGHFARES.has(suffix ?? ""),
    isLeadingType: street.LEADING_TYPES.has(word),
    isWholeStreet: street.WHOLE_STREETS.has(word),
    route: street.ROUTE_WORDS.get(word),
    weakRoute: street.WEAK_ROUTE_WORDS.get(word),
    routeOwner: street.ROUTE_OWNERS.get(word),
    isRouteBranch: street.ROUTE_BRANCHES.has(word),
    unitType: line.UNIT_TYPES.get(word),
    isFloorName: line.FLOOR_NAMES.has(word),
    isNumberSign: line.NUMBER_SIGNS.has(word),
    isBox: line.BOX_WORDS.has(word),
    isBoxPrefix: line.BOX_PREFIXES.has(word),
    opensNote: line.NOTE_OPENERS.has(word),
    endsPremises: line.PREMISES_WORDS.has(word),
    isNumbered: line.NUMBERED_WORDS.has(word),
    isConnective: line.CONNECTIVES.has(word),
    opensTown: line.TOWN_OPENERS.has(word),
    isScenery: street.SCENERY.has(word),
    isJoiner: line.JOINERS.has(word),
    number: line.NUMBER_WORDS.get(word),
    /** The word spelt out, as it would be in the name of a town. */
    inTownName: line.TOWN_WORDS.get(word) ?? (otherSuffix && street.SUFFIX_NAMES.get(otherSuffix)),
  };
}

/** Every role that a word can play in an address. */
export type Term = Readonly<ReturnType<typeof describe>>;

export const UNKNOWN_TERM: Term = describe("");

const terms = new Map<string, Term>();
for (const table of [...Object.values(street), ...Object.values(line)]) {
  for (const word of table.keys()) terms.set(word, describe(word));
}

/** What is known of an upper-case word, in one look-up. */
export function termOf(word: string): Term {
  return terms.get(word) ?? UNKNOWN_TERM;
}
