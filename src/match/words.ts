import { type Frequencies, NO_FREQUENCIES, valueId } from "./frequencies.js";
import { LIMITS } from "./layout.js";
import { hashText, SPACE, Span } from "./text/span.js";

export const WORD = hashText("word");
const USUAL_SHARE = 1 / 300;

export class Word extends Span {
  id = 0;
  /** Bits of surprise at finding the word in another entity. */
  rarity = 0;
}

/** The distinct words of some text, in order, each with its rarity. Reused from record to record. */
export class Words {
  count = 0;
  private readonly items: Word[] = [];

  constructor(
    private readonly bytes: Uint8Array,
    private readonly frequencies: Frequencies,
  ) {}

  clear(): void {
    this.count = 0;
  }

  add(text: Span): this {
    for (let from = 0; from < text.length && this.count < LIMITS.words; ) {
      const to = text.find(SPACE, from);
      const id = valueId(WORD, text.hash(from, to));
      if (!this.has(id)) {
        const word = this.item(this.count).moveTo(text.start + from, to - from);
        word.id = id;
        word.rarity = -Math.log2(this.frequencies.share(WORD, id, USUAL_SHARE));
        this.count += 1;
      }
      from = to + 1;
    }
    return this;
  }

  item(index: number): Word {
    this.items[index] ??= new Word(this.bytes);
    return this.items[index];
  }

  has(id: number): boolean {
    for (let i = 0; i < this.count; i += 1) if (this.items[i]?.id === id) return true;
    return false;
  }
}

export const NO_WORDS = new Words(new Uint8Array(), NO_FREQUENCIES);
