import { formatPostalCode } from "../../country/postal-code.js";
import { regionsServedBy } from "../places/postal-regions.js";
import { townOfZip } from "../places/zip-directory.js";
import { UNKNOWN_TERM } from "../words/lexicon.js";
import { at, Gap, valuesOf, type Word } from "../words/word.js";
import { scoreCity } from "./city.js";
import { inUsualOrder } from "./disorder.js";
import {
  countyStart,
  LONGEST_PLACE,
  misspeltRegionEnding,
  type RegionCandidate,
  regionsEnding,
  type Surroundings,
  scoreRegion,
} from "./last-line.js";
import { postalCodeIn } from "./postal-code.js";
import { DeliverySearch, spansOf } from "./search.js";
import { type Span, spanOf } from "./span.js";

/** What the caller's own fields for the last line hold. */
export type KnownLocality = {
  hasCityField?: boolean;
  city?: string | undefined;
  region?: string | undefined;
  postalCode?: string | undefined;
};

/** One way for an address to end: a city up to `cityEnd`, then a county, then a region. Each may be missing. */
type Ending = { score: number; cityStart: number; cityEnd: number; region: RegionCandidate | undefined };

/** How far behind the best a reading may be and still be offered. */
const RUNNER_UP_MARGIN = 3;

function surroundingsOf(system: string, typedCode: string | undefined, known: KnownLocality): Surroundings {
  const typed = typedCode ?? known.postalCode;
  const restored = system === "US" && typed?.length === 4 ? `0${typed}` : typed;
  const code = restored && formatPostalCode(restored, system);
  return {
    system,
    hasPostalCode: typedCode !== undefined,
    postalRegions: code ? regionsServedBy(code, system) : [],
    postalTown: code && system === "US" ? townOfZip(code) : undefined,
    region: known.region,
    city: known.city,
    hasCityField: known.hasCityField ?? false,
  };
}

/** Each region that the words may end in, with `undefined` where they may end in none. */
function regionChoices(words: readonly Word[], around: Surroundings): (RegionCandidate | undefined)[] {
  const exact = regionsEnding(words, around.system);
  const { key, term } = at(words, words.length - 1);
  // The postal code's own region is beyond doubt, unless it is also a street's word: Ct, NE.
  const isCertain = around.hasPostalCode && term === UNKNOWN_TERM && around.postalRegions.includes(key);
  if (isCertain && exact.length > 0) return exact;
  return [undefined, ...(exact.length > 0 || around.region ? exact : misspeltRegionEnding(words, around))];
}

function endingsOf(
  words: readonly Word[],
  regions: (RegionCandidate | undefined)[],
  search: DeliverySearch,
  around: Surroundings,
): Ending[] {
  const endings: Ending[] = [];
  for (const region of regions) {
    const end = region?.start ?? words.length;
    const alone = region ? scoreRegion(words, region, false, around) : 0;
    endings.push({ score: search.bestUpTo(end).score + alone, cityStart: end, cityEnd: end, region });

    const afterCity = region ? scoreRegion(words, region, true, around) : 0;
    const cityEnd = countyStart(words, end, around);
    for (let cityStart = cityEnd - 1; cityStart >= Math.max(0, cityEnd - LONGEST_PLACE); cityStart--) {
      const word = at(words, cityStart);
      if (word.hasDigit || word.value === "#") break;
      const city = scoreCity(words, cityStart, cityEnd, region?.code, around);
      endings.push({ score: search.bestUpTo(cityStart).score + city + afterCity, cityStart, cityEnd, region });
      if (word.gap > Gap.dash) break;
    }
  }
  return endings;
}

function bestOf(endings: Ending[], except?: Ending): Ending | undefined {
  let best: Ending | undefined;
  for (const ending of endings) if (ending !== except && (!best || ending.score > best.score)) best = ending;
  return best;
}

function spansFor(ending: Ending, words: Word[], search: DeliverySearch, postalCode: Span | undefined): Span[] {
  const { cityStart, cityEnd, region } = ending;
  const regionStart = region?.start ?? words.length;
  const spans = spansOf(search.bestUpTo(cityStart), words);
  if (cityEnd > cityStart) spans.push(spanOf("city", words.slice(cityStart, cityEnd)));
  if (regionStart > cityEnd) spans.push(spanOf("county", words.slice(cityEnd, regionStart)));
  if (region) spans.push(spanOf("region", words.slice(regionStart), region.code));
  if (postalCode) spans.push(postalCode);
  return spans;
}

/** Adds what was typed after the last line: a unit, a note, or the street if there is none yet. */
function withTrailing(spans: Span[], trailing: Word[]): Span[] {
  const hasStreet = spans.some((span) => span.kind === "street");
  const added = spansOf(new DeliverySearch(trailing).bestUpTo(trailing.length), trailing);
  return [...spans, ...added.map((span) => (hasStreet && span.kind === "street" ? spanOf("other", span.words) : span))];
}

/** The best reading of an address's lines and, when it is close, the runner-up. A country is already taken off. */
export function readLines(typed: readonly Word[], system: string, known: KnownLocality): Span[][] {
  const { words, trailing } = system === "US" ? inUsualOrder(typed.slice()) : { words: typed.slice(), trailing: [] };
  const range = postalCodeIn(words, system, known.postalCode !== undefined);
  const postalCode = range && spanOf("postalCode", words.splice(range.start, range.end - range.start));
  const afterCode = range && words[range.start];
  if (afterCode && afterCode.gap < Gap.comma) afterCode.gap = Gap.comma;

  const around = surroundingsOf(system, postalCode && valuesOf(postalCode.words), known);
  const regions = regionChoices(words, around);
  const search = new DeliverySearch(words, regions[0]?.start);
  const endings = endingsOf(words, regions, search, around);
  const best = bestOf(endings);
  if (!best) return [];
  const runnerUp = bestOf(endings, best);
  const readings = [spansFor(best, words, search, postalCode)];
  if (runnerUp && best.score - runnerUp.score <= RUNNER_UP_MARGIN) {
    readings.push(spansFor(runnerUp, words, search, postalCode));
  }
  return trailing.length > 0 ? readings.map((spans) => withTrailing(spans, trailing)) : readings;
}
