import { editDistance } from "../../knowledge/spelling/edit-distance.js";
import { foldWords } from "../../match/text/fold.js";

/** As many as Meilisearch reads. */
const MOST_WORDS = 10;
const SHORTEST_WITH_A_TYPO = 5;
/** Such as the last digits of a phone number. */
const SHORTEST_DIGIT_RUN = 3;
const FIT = { whole: 1, start: 0.8, typo: 0.6, digits: 0.6 } as const;
const DIGITS = /^\d+$/;
/** Folding changes such text by more than its case. */
const NEEDS_FOLDING = /[^ -&(-~]/;

/** Word by word, since folding reads only the start of a long text. */
const wordsOf = (text: string) => text.split(/\s+/).flatMap((word) => foldWords(word).split(" ").filter(Boolean));

const allowsTypo = (word: string) => word.length >= SHORTEST_WITH_A_TYPO && !DIGITS.test(word);

function fitOf(asked: string, word: string): number {
  if (word === asked) return FIT.whole;
  if (word.startsWith(asked)) return FIT.start;
  if (DIGITS.test(asked)) return asked.length >= SHORTEST_DIGIT_RUN && word.includes(asked) ? FIT.digits : 0;
  return allowsTypo(asked) && editDistance(asked, word, 1) <= 1 ? FIT.typo : 0;
}

/** One typo, even a swap of neighbours, leaves whole what is before a word's middle letter or what is after it. */
function remnantOf(word: string): RegExp {
  const middle = word.length >> 1;
  return new RegExp(allowsTypo(word) ? `${word.slice(0, middle)}|${word.slice(middle + 1)}` : word, "i");
}

/** Free text to search for. Every word must be found: whole, as the start of a word, or with one typo. */
export class Query {
  readonly words: string[];
  private readonly remnants: RegExp[];

  constructor(text: string) {
    this.words = [...new Set(wordsOf(text))].slice(0, MOST_WORDS);
    this.remnants = this.words.toSorted((a, b) => b.length - a.length).map(remnantOf);
  }

  /** Rules most records out from their JSON, without parsing it. */
  mayFit(json: string): boolean {
    return this.remnants.every((remnant) => remnant.test(json)) || NEEDS_FOLDING.test(json);
  }

  /** From 1, when every word is there whole, down to 0, when one is missing. */
  scoreOf(text: string): number {
    const words = wordsOf(text);
    let sum = 0;
    for (const asked of this.words) {
      const fit = words.reduce((best, word) => Math.max(best, fitOf(asked, word)), 0);
      if (fit === 0) return 0;
      sum += fit;
    }
    return sum === 0 ? 0 : sum / this.words.length;
  }
}
