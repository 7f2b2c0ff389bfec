import type { Composite } from "./document.js";
import type { CompiledDomain } from "./domain.js";
import type { CleanValue } from "./knowledge.js";

/** The text from `start` up to `end` belongs to `domain`. */
export type Span = { domain: CompiledDomain; start: number; end: number };
export type Split = { spans: Span[]; hasLeftover: boolean };
type Range = { start: number; end: number };

const MAX_WORDS_IN_VALUE = 6;
/** Longer text is prose, not a list of parts, and the rest of it is left over. */
const MAX_WORDS = 100;

function wordsOf(text: string): Range[] {
  const words: Range[] = [];
  // A comma inside a number is part of it, and a dash between spaces is no word.
  for (const { 0: word, index } of text.matchAll(/(?:[^\s,;]|(?<=\d),(?=\d))+/g)) {
    if (/[^\p{Pd}/|]/u.test(word)) words.push({ start: index, end: index + word.length });
  }
  return words;
}

function piecesOf(text: string, delimiter: string): Range[] {
  let start = 0;
  return text.split(delimiter).map((piece) => {
    const first = start + piece.length - piece.trimStart().length;
    start += piece.length + delimiter.length;
    return { start: first, end: first + piece.trim().length };
  });
}

/** One piece to each domain, and the rest to the last. */
function inOrder(pieces: Range[], domains: CompiledDomain[]): Split {
  const spans = domains.flatMap((domain, index) => {
    const first = pieces[index];
    const last = index === domains.length - 1 ? pieces.at(-1) : first;
    return first && last ? [{ domain, start: first.start, end: last.end }] : [];
  });
  return { spans, hasLeftover: false };
}

/**
 * Each domain takes the longest run of words that it lists, or else that has its shape.
 * The runs that remain go, in order, to the domains that remain.
 */
function byKnownValues(text: string, domains: CompiledDomain[], clean: CleanValue): Split {
  const allWords = wordsOf(text);
  const words: (Range | undefined)[] = allWords.slice(0, MAX_WORDS);
  const waiting = new Set(domains);
  const spans: Span[] = [];

  function claim(first: number, count: number, fits: (domain: CompiledDomain, value: string) => boolean): void {
    const run = words.slice(first, first + count);
    if (run.includes(undefined)) return;
    const range = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    const value = text.slice(range.start, range.end);
    const domain = [...waiting].find((candidate) => fits(candidate, value));
    if (!domain) return;
    waiting.delete(domain);
    words.fill(undefined, first, first + count);
    spans.push({ domain, ...range });
  }

  function claimLongestFirst(fits: (domain: CompiledDomain, value: string) => boolean): void {
    for (let count = MAX_WORDS_IN_VALUE; count > 0; count -= 1) {
      for (let first = 0; first + count <= words.length; first += 1) claim(first, count, fits);
    }
  }

  const accepts = (domain: CompiledDomain, value: string) => clean(domain, value).status !== "invalid";
  claimLongestFirst((domain, value) => domain.values.find(value) !== undefined);
  claimLongestFirst((domain, value) => domain.hasShape && accepts(domain, value));
  for (let first = 0; first < words.length; first += 1) {
    if (!words[first] || words[first - 1]) continue;
    const gap = words.indexOf(undefined, first);
    claim(first, (gap < 0 ? words.length : gap) - first, accepts);
  }

  const hasLeftover = allWords.length > MAX_WORDS || words.some((word) => word !== undefined);
  return { spans: spans.sort((a, b) => a.start - b.start), hasLeftover };
}

export function split(
  text: string,
  { method, delimiter }: Composite,
  domains: CompiledDomain[],
  clean: CleanValue,
): Split {
  if (method === "values") return byKnownValues(text, domains, clean);
  return inOrder(delimiter === undefined ? wordsOf(text) : piecesOf(text, delimiter), domains);
}
