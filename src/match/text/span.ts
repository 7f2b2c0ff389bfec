export const SPACE = 0x20;
const MINUS = 0x2d;
const POINT = 0x2e;
export const ZERO = 0x30;
const LETTER_KINDS = 29;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

export const isDigit = (byte: number) => byte >= ZERO && byte <= ZERO + 9;

/** Folds a value into a 32-bit hash (the MurmurHash3 finalizer). */
export function mix(hash: number, value: number): number {
  let mixed = Math.imul(hash, FNV_PRIME) ^ value;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Equals the hash of a span that holds the same text. */
export function hashText(text: string): number {
  let hash = FNV_OFFSET | 0;
  for (let i = 0; i < text.length; i += 1) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return hash;
}

/** The bytes that a family of spans look at. Pointing it at another record moves them all. */
export type Source = { bytes: Uint8Array };

/** A movable window on folded text. Comparing spans allocates nothing. */
export class Span {
  start = 0;
  length = 0;
  private letterBits = 0;

  constructor(readonly source: Source) {}

  moveTo(start: number, length: number): this {
    this.start = start;
    this.length = length;
    this.letterBits = 0;
    return this;
  }

  at(index: number): number {
    return this.source.bytes[this.start + index] ?? 0;
  }

  /** One bit for each kind of character present. Comparing these rules out most unlike texts at once. */
  get letters(): number {
    if (this.letterBits === 0) {
      for (let i = 0; i < this.length; i += 1) this.letterBits |= 1 << (this.at(i) % LETTER_KINDS);
    }
    return this.letterBits;
  }

  /** The first position of a byte from `from` on, or the length. */
  find(byte: number, from = 0): number {
    let index = from;
    while (index < this.length && this.at(index) !== byte) index += 1;
    return index;
  }

  hash(from = 0, to = this.length): number {
    let hash = FNV_OFFSET | 0;
    for (let i = from; i < to; i += 1) hash = Math.imul(hash ^ this.at(i), FNV_PRIME);
    return hash;
  }

  equals(other: Span): boolean {
    return this.length === other.length && this.holdsAt(other, 0);
  }

  holdsAt(part: Span, position: number): boolean {
    if (position < 0 || position + part.length > this.length) return false;
    for (let i = 0; i < part.length; i += 1) {
      if (this.at(position + i) !== part.at(i)) return false;
    }
    return true;
  }

  includes(part: Span): boolean {
    if ((part.letters & ~this.letters) !== 0) return false;
    for (let position = 0; position + part.length <= this.length; position += 1) {
      if (this.holdsAt(part, position)) return true;
    }
    return false;
  }

  digitCount(): number {
    let digits = 0;
    for (let i = 0; i < this.length; i += 1) if (isDigit(this.at(i))) digits += 1;
    return digits;
  }

  /** The plain decimal number that the text spells, or NaN. */
  toNumber(): number {
    const isNegative = this.at(0) === MINUS;
    const point = this.find(POINT);
    let digits = 0;
    for (let i = Number(isNegative); i < this.length; i += 1) {
      if (i !== point) digits = isDigit(this.at(i)) ? digits * 10 + this.at(i) - ZERO : Number.NaN;
    }
    return (isNegative ? -digits : digits) / 10 ** Math.max(0, this.length - point - 1);
  }

  toString(): string {
    return String.fromCharCode(...this.source.bytes.subarray(this.start, this.start + this.length));
  }
}

/** The space-separated items of a span, as reusable spans. */
export class SpanList {
  count = 0;
  private readonly items: Span[] = [];

  constructor(
    private readonly source: Source,
    private readonly most: number,
  ) {}

  clear(): void {
    this.count = 0;
  }

  /** Does nothing if it has split a text since it was last cleared. */
  split(text: Span): this {
    if (this.count > 0) return this;
    for (let from = 0; from < text.length && this.count < this.most; this.count += 1) {
      const to = text.find(SPACE, from);
      this.item(this.count).moveTo(text.start + from, to - from);
      from = to + 1;
    }
    return this;
  }

  item(index: number): Span {
    this.items[index] ??= new Span(this.source);
    return this.items[index];
  }

  /** Whether any item here and any item there pass a test. */
  someWith(other: SpanList, test: (a: Span, b: Span) => boolean): boolean {
    for (let i = 0; i < this.count; i += 1) {
      for (let j = 0; j < other.count; j += 1) if (test(this.item(i), other.item(j))) return true;
    }
    return false;
  }
}

export const NO_BYTES: Source = { bytes: new Uint8Array() };
