import { at, Gap, type Word } from "../words/word.js";
import { proposeBoxes } from "./box.js";
import { LONGEST_NUMBER, proposeHouseNumbers } from "./house-number.js";
import { proposeRemarks } from "./remark.js";
import type { Propose, Span, SpanKind } from "./span.js";
import { isStrandedType, scoreStreet } from "./street.js";
import { proposeUnits } from "./unit.js";

const SCORE = {
  numberOpensLine: 2,
  noHouseNumber: -3.7,
  loneName: 2.2,
  numberEndsSegment: -5,
  numberAlone: -4.5,
  commaAfterNumber: -0.5,
  numberAfterRemark: -2,
  premisesAsStreet: -3,
  numberOfRoute: -5,
};
const LONGEST_STREET = 9;
/** Once a street is this far ahead, no later one without a house number can overtake it. */
const DECISIVE_LEAD = 10;

/** The search is quadratic in the words, and no real address has this many. */
export const MOST_WORDS = 48;

/** A way to read the words up to `end`: its last span, and the reading of the words before that. */
export type Reading = {
  score: number;
  kind: SpanKind;
  start: number;
  end: number;
  numberLength: number;
  previous: Reading | undefined;
};

const NOTHING_READ: Reading = { score: 0, kind: "other", start: 0, end: 0, numberLength: 0, previous: undefined };

/** One word before the town is its street: "Elm, Salem, OR", "N Elm, Salem, OR". */
function opensWithLoneName(words: readonly Word[]): boolean {
  const nameAt = at(words, 0).shape === "letter" && at(words, 0).term.direction ? 1 : 0;
  const { gap, shape, term } = at(words, nameAt + 1);
  const mayOpenTown = gap === Gap.comma && shape === "word" && !term.isBoxPrefix && !term.isBox && !term.unitType;
  const first = at(words, nameAt);
  return mayOpenTown && first.shape === "word" && !first.term.unitType && !first.term.endsPremises;
}

/**
 * Finds the best reading of each run of words from the start, as at most one street and any number of units, boxes
 * and remarks. Each rule proposes scored spans; dynamic programming keeps the best sum for each position.
 */
export class DeliverySearch {
  private readonly withoutStreet: (Reading | undefined)[];
  private readonly withStreet: (Reading | undefined)[];
  private start = 0;
  private kind: SpanKind = "other";

  /** No span starts at or after `limit`. */
  constructor(
    private readonly words: readonly Word[],
    limit = words.length,
  ) {
    this.withoutStreet = new Array(words.length + 1).fill(undefined);
    this.withStreet = new Array(words.length + 1).fill(undefined);
    this.withoutStreet[0] = NOTHING_READ;
    for (; this.start < limit; this.start++) this.proposeFromStart();
  }

  bestUpTo(end: number): Reading {
    const without = this.withoutStreet[end] ?? NOTHING_READ;
    const street = this.withStreet[end];
    return street && street.score >= without.score ? street : without;
  }

  private proposeFromStart(): void {
    const { words, start } = this;
    proposeHouseNumbers(words, start, this.proposeNumberedStreets);
    const lead = (this.withStreet[start]?.score ?? Number.NEGATIVE_INFINITY) - (this.withoutStreet[start]?.score ?? 0);
    if (lead < DECISIVE_LEAD && (at(words, start).gap > Gap.space || (start > 1 && at(words, start - 1).hasDigit))) {
      this.proposeStreets(start, SCORE.noHouseNumber + (start === 0 && opensWithLoneName(words) ? SCORE.loneName : 0));
    }

    proposeUnits(words, start, this.proposeUnit);
    this.kind = "box";
    proposeBoxes(words, start, this.propose);
    this.kind = "other";
    proposeRemarks(words, start, this.propose);
  }

  private readonly propose: Propose = (end, score) => {
    this.keep(this.withoutStreet, this.withoutStreet[this.start], this.kind, end, score, 0);
    this.keep(this.withStreet, this.withStreet[this.start], this.kind, end, score, 0);
  };

  private readonly proposeUnit: Propose = (end, score) => {
    const { hasDigit, gap, term } = at(this.words, this.start);
    const mayEndName = hasDigit || term.endsPremises || end === this.start + 1;
    for (const best of [this.withoutStreet, this.withStreet]) {
      // The last words of "Overlook 1" and "Business Office" are part of those names, and no units.
      const endsRemark = best[this.start]?.kind === "other" && mayEndName && gap === Gap.space;
      this.keep(best, best[this.start], "unit", end, endsRemark ? score + SCORE.numberAfterRemark : score, 0);
    }
  };

  private readonly proposeNumberedStreets: Propose = (numberEnd, numberScore) => {
    const { words, start } = this;
    const first = at(words, start);
    const followsRoute = first.gap === Gap.space && at(words, start - 1).term.route !== undefined;
    const score =
      numberScore + (first.gap >= Gap.comma ? SCORE.numberOpensLine : 0) + (followsRoute ? SCORE.numberOfRoute : 0);
    const { gap } = at(words, numberEnd);
    if (gap < Gap.line) {
      const comma = first.gap === Gap.space ? SCORE.numberEndsSegment : SCORE.commaAfterNumber;
      this.proposeStreets(numberEnd, gap === Gap.comma ? score + comma : score);
    } else if (start === 0 && first.field === "address" && first.hasDigit && first.value.length <= LONGEST_NUMBER) {
      this.keep(this.withStreet, NOTHING_READ, "street", numberEnd, score + SCORE.numberAlone, numberEnd);
    }
  };

  private proposeStreets(streetStart: number, numberScore: number): void {
    const { words, start } = this;
    const last = Math.min(words.length, streetStart + LONGEST_STREET);
    for (let end = streetStart + 1; end <= last; end++) {
      const isPremises = streetStart === start && this.isPremises(at(words, end - 1));
      const score = numberScore + scoreStreet(words, streetStart, end) + (isPremises ? SCORE.premisesAsStreet : 0);
      this.keep(this.withStreet, this.withoutStreet[start], "street", end, score, streetStart - start);
      const next = at(words, end);
      if (next.gap === Gap.line || (next.gap === Gap.comma && !next.term.direction && !isStrandedType(words, end)))
        return;
    }
  }

  /** With no house number, Lakeside Plaza is a building. Beside a box, so is anything but a plain street or route. */
  private isPremises({ term, hasDigit, shape }: Word): boolean {
    if (term.endsPremises) return true;
    const endsStreet = term.isCommonSuffix || term.isThoroughfare || hasDigit || shape === "letter";
    return !endsStreet && this.words.some((word) => word.term.isBox);
  }

  private keep(
    best: (Reading | undefined)[],
    previous: Reading | undefined,
    kind: SpanKind,
    end: number,
    spanScore: number,
    numberLength: number,
  ): void {
    if (!previous) return;
    const score = previous.score + spanScore;
    if (score > (best[end]?.score ?? Number.NEGATIVE_INFINITY)) {
      best[end] = { score, kind, start: this.start, end, numberLength, previous };
    }
  }
}

export function spansOf(reading: Reading, words: readonly Word[]): Span[] {
  const spans: Span[] = [];
  for (let last = reading; last.previous; last = last.previous) {
    const { kind, start, end, numberLength } = last;
    spans.push({ kind, words: words.slice(start, end), numberLength, code: undefined });
  }
  return spans.reverse();
}
