import { type Frequencies, NO_FREQUENCIES, valueId } from "./frequencies.js";
import { LIMITS } from "./layout.js";
import { hashText, NO_BYTES, type Source, SPACE, Span } from "./text/span.js";

export const WORD = hashText("word");
const USUAL_SHARE = 1 / 300;
/** A power of two, well above `LIMITS.words`. */
const BUCKETS = 256;

export class Word extends Span {
  id = 0;
  digits = 0;
  /** How many entities are known to hold it. */
  holders = 0;
  /** Bits of surprise at finding the word in another entity. */
  rarity = 0;
}

const LEAST_CODE = 4;

/** Shaped like a model or part number. */
export const looksLikeCode = (word: Word) => word.digits > 0 && word.length >= LEAST_CODE;

/** The distinct words of some text, in order, each with its rarity. Reused from record to record. */
export class Words {
  count = 0;
  private readonly items: Word[] = [];
  /** A hash table of positions in `items`, counted from 1. */
  private buckets: Uint8Array | undefined;

  constructor(
    private readonly source: Source,
    private readonly frequencies: Frequencies,
  ) {}

  clear(): void {
    if (this.count > 0) this.buckets?.fill(0);
    this.count = 0;
  }

  add(text: Span, most: number = LIMITS.words): this {
    this.buckets ??= new Uint8Array(BUCKETS);
    const limit = Math.min(this.count + most, LIMITS.words);
    for (let from = 0; from < text.length && this.count < limit; ) {
      const to = text.find(SPACE, from);
      const id = valueId(WORD, text.hash(from, to));
      const bucket = this.bucketOf(id);
      if (this.buckets[bucket] === 0) {
        const word = this.item(this.count).moveTo(text.start + from, to - from);
        word.id = id;
        word.digits = word.digitCount();
        word.holders = this.frequencies.holders(id);
        word.rarity = -Math.log2(this.frequencies.share(WORD, id, USUAL_SHARE));
        this.count += 1;
        this.buckets[bucket] = this.count;
      }
      from = to + 1;
    }
    return this;
  }

  item(index: number): Word {
    this.items[index] ??= new Word(this.source);
    return this.items[index];
  }

  has(id: number): boolean {
    return (this.buckets?.[this.bucketOf(id)] ?? 0) !== 0;
  }

  private bucketOf(id: number): number {
    for (let bucket = id % BUCKETS; ; bucket = (bucket + 1) % BUCKETS) {
      const position = this.buckets?.[bucket] ?? 0;
      if (position === 0 || this.items[position - 1]?.id === id) return bucket;
    }
  }
}

export const NO_WORDS = new Words(NO_BYTES, NO_FREQUENCIES);
