import type { SurvivorshipRule } from "../../master/survivorship-rules.js";
import { foldWords } from "../../match/text/fold.js";
import type { Offer } from "./offers.js";

/** One of an entity's records. */
export type Source = { id: string; system: string | null; time: number; offers: Map<string, Offer> };

export type Candidate = Offer & { source: Source };

/** What the strategies go by. `votes` counts the records that agree, and `day` is the last on which one did. */
type Merits = { votes: number; day: number; length: number; isWhole: boolean; accents: number };

const DAY_MS = 24 * 3_600_000;
/** People change these, so the latest is the likeliest. Elsewhere a lone dissenter is more often a slip. */
const CHANGEABLE = /(^|\.)(address|phone|email)$/;
const ADDRESS = /(^|\.)address$/;
const NAME = /(^|\.)(firstName|middleName|lastName|name)$/;
const INITIALS = /^(\p{L}(?:[. ]+|$))+$/u;
const ORDINAL_ENDING = /(?<=\d)(st|nd|rd|th)\b/g;
const ACCENT = /[^ -~]|'/gu;

const textOf = ({ values }: Offer) => Object.values(values).join(" ");

/** Compares lists of numbers, the first difference deciding. Of equals, the later item wins. */
export function highest<Item>(items: readonly Item[], ranksOf: (item: Item) => number[]): Item | undefined {
  let best: { item: Item; ranks: number[] } | undefined;
  for (const item of items) {
    const ranks = ranksOf(item);
    const lead = ranks.map((rank, i) => rank - (best?.ranks[i] ?? 0)).find((difference) => difference !== 0) ?? 0;
    if (!best || lead >= 0) best = { item, ranks };
  }
  return best?.item;
}

function comparisonKeyOf(slot: string, text: string): string {
  if (ADDRESS.test(slot)) return foldWords(text).replace(ORDINAL_ENDING, "");
  return NAME.test(slot) ? foldWords(text) : text.toLowerCase();
}

/** An address agrees with any fuller form of it: one that adds a unit, a direction or a ZIP+4. */
function agreesWith(slot: string, key: string): (other: string) => boolean {
  if (!ADDRESS.test(slot)) return (other) => other === key;
  const words = new Set(key.split(" "));
  return (other) => other.split(" ").every((word) => words.has(word));
}

function meritsIn(slot: string, candidates: readonly Candidate[]): (candidate: Candidate) => Merits {
  const tallies = new Map<string, { votes: number; time: number }>();
  for (const candidate of candidates) {
    const key = comparisonKeyOf(slot, textOf(candidate));
    const { votes = 0, time = -Infinity } = tallies.get(key) ?? {};
    tallies.set(key, { votes: votes + 1, time: Math.max(time, candidate.source.time) });
  }
  return (candidate) => {
    const text = textOf(candidate);
    const agrees = agreesWith(slot, comparisonKeyOf(slot, text));
    const agreeing = [...tallies].filter(([key]) => agrees(key)).map(([, tally]) => tally);
    return {
      votes: agreeing.reduce((sum, { votes }) => sum + votes, 0),
      day: Math.floor(Math.max(...agreeing.map(({ time }) => time)) / DAY_MS),
      length: text.length,
      isWhole: !(NAME.test(slot) && INITIALS.test(text)),
      accents: NAME.test(slot) ? (text.match(ACCENT)?.length ?? 0) : 0,
    };
  };
}

function priorityOf({ sources = [] }: SurvivorshipRule, { system }: Source): number {
  const place = system === null ? -1 : sources.indexOf(system);
  return place < 0 ? 0 : sources.length - place;
}

const filledIn = ({ offers }: Source) =>
  [...offers.values()].reduce((sum, { values, isValid }) => sum + (isValid ? Object.keys(values).length : 0), 0);

function ranksOf(rule: SurvivorshipRule, slot: string, { source, values }: Candidate, merits: Merits): number[] {
  const { votes, day, length, isWhole, accents } = merits;
  const best = CHANGEABLE.test(slot) ? [day, votes] : [Number(isWhole), votes, accents];
  switch (rule.strategy) {
    case "best":
      return best;
    case "mostFrequent":
      return [votes];
    case "mostRecent":
      return [];
    case "longest":
      return [length];
    case "mostComplete":
      return [Object.keys(values).length, filledIn(source)];
    case "sourcePriority":
      return [priorityOf(rule, source), ...best];
  }
}

export function candidatesFor(slot: string, sources: readonly Source[]): Candidate[] {
  return sources.flatMap((source) => {
    const offer = source.offers.get(slot);
    return offer ? [{ values: offer.values, isValid: offer.isValid, source }] : [];
  });
}

/** Under every strategy a valid value beats an invalid one, and the most recent settles a tie. */
export function survivorOf(rule: SurvivorshipRule, slot: string, all: readonly Candidate[]): Candidate | undefined {
  const candidates = all.some(({ isValid }) => isValid) ? all.filter(({ isValid }) => isValid) : all;
  if (candidates.length < 2) return candidates[0];
  const meritsOf = meritsIn(slot, candidates);
  return highest(candidates, (one) => [...ranksOf(rule, slot, one, meritsOf(one)), one.source.time]);
}

/** The one record that a `wholeRecord` rule takes every value from. */
export function survivingRecordOf(rule: SurvivorshipRule, slots: string[], sources: readonly Source[]) {
  const totals = new Map(sources.map((source) => [source, { votes: 0, length: 0 }]));
  for (const slot of slots) {
    const candidates = candidatesFor(slot, sources);
    const meritsOf = meritsIn(slot, candidates);
    for (const candidate of candidates) {
      const [total, { votes, length }] = [totals.get(candidate.source), meritsOf(candidate)];
      if (total) totals.set(candidate.source, { votes: total.votes + votes, length: total.length + length });
    }
  }
  return highest(sources, (source) => {
    const { votes = 0, length = 0 } = totals.get(source) ?? {};
    const ranks = {
      best: [filledIn(source), votes],
      mostFrequent: [votes],
      mostRecent: [],
      longest: [length],
      mostComplete: [filledIn(source)],
      sourcePriority: [priorityOf(rule, source), filledIn(source)],
    };
    return [...ranks[rule.strategy], source.time];
  });
}
