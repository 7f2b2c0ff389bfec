import { editDistance, MAX_SPELLED_LENGTH } from "./edit-distance.js";

// These two budgets bound a look-up's time, however many keys there are.
const MAX_POSTINGS_READ = 8000;
const MAX_CELLS_FILLED = 9000;
/** Swapping two neighbours spoils four trigrams; any other edit, fewer. */
const TRIGRAMS_PER_EDIT = 4;
const MIN_BUCKET_BITS = 10;
const MAX_BUCKET_BITS = 18;
const END = -1;

export type Neighbour = { index: number; distance: number };
export type Neighbours = {
  /** The nearest keys, and those one edit further. */
  found: Neighbour[];
  /** No key within this many edits was missed. */
  completeWithin: number;
};

function letterSet(key: string): number {
  let letters = 0;
  for (let index = 0; index < key.length; index += 1) letters |= 1 << key.charCodeAt(index);
  return letters;
}

function hasMoreBitsThan(bits: number, count: number): boolean {
  let rest = bits;
  for (let cleared = 0; cleared < count; cleared += 1) rest &= rest - 1;
  return rest !== 0;
}

/** Finds the keys nearest to another by counting shared trigrams, then measuring the likeliest first. */
export class TrigramIndex {
  private readonly bucketBits: number;
  /** The keys that hold bucket `b` are `postings[starts[b]]` up to `postings[starts[b + 1]]`. */
  private readonly starts: Int32Array;
  private readonly postings: Int32Array;
  private readonly letters: Int32Array;
  private readonly lengths: Uint8Array;
  private readonly hits: Uint8Array;
  private readonly touched = new Int32Array(MAX_POSTINGS_READ);
  private readonly nextTouched = new Int32Array(MAX_POSTINGS_READ);

  /** No key may be longer than `MAX_SPELLED_LENGTH`. */
  constructor(private readonly keys: readonly string[]) {
    this.bucketBits = Math.min(MAX_BUCKET_BITS, MIN_BUCKET_BITS + Math.ceil(Math.log2(keys.length + 1)));
    this.letters = Int32Array.from(keys, letterSet);
    this.lengths = Uint8Array.from(keys, (key) => key.length);
    this.hits = new Uint8Array(keys.length);

    const starts = new Int32Array(2 ** this.bucketBits + 1);
    for (const key of keys) {
      for (const bucket of this.bucketsOf(key)) starts[bucket] = (starts[bucket] ?? 0) + 1;
    }
    for (let bucket = 1; bucket < starts.length; bucket += 1) {
      starts[bucket] = (starts[bucket] ?? 0) + (starts[bucket - 1] ?? 0);
    }
    this.postings = new Int32Array(starts.at(-1) ?? 0);
    for (const [index, key] of keys.entries()) {
      for (const bucket of this.bucketsOf(key)) {
        const slot = (starts[bucket] ?? 0) - 1;
        starts[bucket] = slot;
        this.postings[slot] = index;
      }
    }
    this.starts = starts;
  }

  nearest(key: string, maxEdits: number): Neighbours {
    const found: Neighbour[] = [];
    if (key.length > MAX_SPELLED_LENGTH) return { found, completeWithin: -1 };
    const byMisses = this.candidatesByMisses(key);
    const letters = letterSet(key);
    let reach = maxEdits;
    let cells = 0;
    let misses = 0;

    search: for (const first of byMisses) {
      if (misses > reach * TRIGRAMS_PER_EDIT) break;
      for (let slot = first; slot !== END; slot = this.nextTouched[slot] ?? END) {
        const index = this.touched[slot] ?? 0;
        if (!this.mayBeWithin(index, key.length, letters, reach)) continue;
        cells += key.length * (2 * reach + 1);
        if (cells > MAX_CELLS_FILLED) break search;
        const distance = editDistance(key, this.keys[index] ?? "", reach);
        if (distance > reach) continue;
        found.push({ index, distance });
        reach = Math.min(reach, distance + 1);
      }
      misses += 1;
    }
    // Every key not yet measured misses at least this many trigrams, which takes a known number of edits.
    const completeWithin = Math.min(reach, Math.ceil(misses / TRIGRAMS_PER_EDIT) - 1);
    return { found: found.filter(({ distance }) => distance <= reach), completeWithin };
  }

  private bucketsOf(key: string): number[] {
    const buckets: number[] = [];
    let trigram = 0;
    // Two places past each end give the first and last letters as many trigrams as the others.
    for (let index = 0; index < key.length + 2; index += 1) {
      const letter = index < key.length ? key.charCodeAt(index) & 0x3ff : 0;
      trigram = ((trigram << 10) | letter) & 0x3fffffff;
      const bucket = Math.imul(trigram, 0x9e3779b1) >>> (32 - this.bucketBits);
      if (!buckets.includes(bucket)) buckets.push(bucket);
    }
    return buckets;
  }

  private sizeOf(bucket: number): number {
    return (this.starts[bucket + 1] ?? 0) - (this.starts[bucket] ?? 0);
  }

  /** Each edit adds at most one letter, drops at most one and changes the length by at most one. */
  private mayBeWithin(index: number, length: number, letters: number, edits: number): boolean {
    if (Math.abs((this.lengths[index] ?? 0) - length) > edits) return false;
    const theirs = this.letters[index] ?? 0;
    return !hasMoreBitsThan(theirs & ~letters, edits) && !hasMoreBitsThan(letters & ~theirs, edits);
  }

  /**
   * Reads the key's rarest trigrams, and chains the keys that hold any by how many of them they lack.
   * Returns the first slot in `touched` of each chain.
   */
  private candidatesByMisses(key: string): number[] {
    const { hits, touched, postings } = this;
    let trigramsRead = 0;
    let touchedCount = 0;
    let postingsRead = 0;
    for (const bucket of this.bucketsOf(key).sort((a, b) => this.sizeOf(a) - this.sizeOf(b))) {
      postingsRead += this.sizeOf(bucket);
      if (postingsRead > MAX_POSTINGS_READ) break;
      trigramsRead += 1;
      const end = this.starts[bucket + 1] ?? 0;
      for (let slot = this.starts[bucket] ?? 0; slot < end; slot += 1) {
        const index = postings[slot] ?? 0;
        if (hits[index] === 0) touched[touchedCount++] = index;
        hits[index] = (hits[index] ?? 0) + 1;
      }
    }

    const firsts = new Array<number>(trigramsRead).fill(END);
    for (let slot = 0; slot < touchedCount; slot += 1) {
      const index = touched[slot] ?? 0;
      const misses = trigramsRead - (hits[index] ?? 0);
      hits[index] = 0;
      this.nextTouched[slot] = firsts[misses] ?? END;
      firsts[misses] = slot;
    }
    return firsts;
  }
}
