import { looseKey } from "../knowledge/comparison-key.js";
import { Speller } from "../knowledge/spelling/speller.js";
import type { ValueCount } from "./counts.js";

/** `count` takes in the variants. */
export type ValueGroup = ValueCount & { variants: ValueCount[] };

const MIN_CONFIDENCE = 0.8;
/** A misspelling is much rarer than the value; two spellings that are about as common are two values. */
const LEADER_RATIO = 3;

function isMixedCase({ value }: ValueCount): number {
  return Number(value !== value.toUpperCase() && value !== value.toLowerCase());
}

/** Joins spellings that differ only in case, accents, spaces or punctuation. */
function groupAlike(values: ValueCount[]): ValueGroup[] {
  const groups = new Map<string, ValueGroup>();
  for (const entry of values.toSorted((a, b) => b.count - a.count || isMixedCase(b) - isMixedCase(a))) {
    const key = looseKey(entry.value);
    const group = groups.get(key);
    if (group) {
      group.count += entry.count;
      group.variants.push(entry);
    } else {
      groups.set(key, { ...entry, variants: [] });
    }
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}

function absorb(leader: ValueGroup, { value, count, variants }: ValueGroup): void {
  const own = count - variants.reduce((sum, variant) => sum + variant.count, 0);
  leader.count += count;
  leader.variants.push({ value, count: own }, ...variants);
}

/** Puts likely variants under the commonest spelling. The commonest groups come first. */
export function groupVariants(values: ValueCount[]): ValueGroup[] {
  const leaders: ValueGroup[] = [];
  let speller = new Speller<ValueGroup>([]);
  let band = Number.POSITIVE_INFINITY;
  for (const group of groupAlike(values)) {
    // The index is rebuilt each time the counts halve, to take in the leaders found since.
    if (group.count < band) {
      band = 2 ** Math.floor(Math.log2(group.count));
      speller = new Speller(leaders.map((leader) => [leader.value, leader]));
    }
    const { candidates, isSlip } = speller.check(group.value, MIN_CONFIDENCE);
    // No list says which of these are words, and two edits already turn astronomer into astrologer.
    const leader = isSlip && candidates[0]?.edits === 1 ? candidates[0].meaning : undefined;
    if (leader && leader.count >= group.count * LEADER_RATIO) absorb(leader, group);
    else leaders.push(group);
  }
  return leaders.sort((a, b) => b.count - a.count);
}
