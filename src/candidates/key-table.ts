import { SharedArray } from "../threads/shared-array.js";

// An entry is one distinct key. Its HOLDERS is a record's number, or the negated index of a list of postings.
const ENTRY = { LOW: 0, HIGH: 1, NEXT: 2, HOLDERS: 3, SIZE: 4 } as const;
const POSTING = { RECORD: 0, NEXT: 1, SIZE: 2 } as const;
const NONE = 0;
/** Index 0 of `buckets` holds their count, so that readers see it. */
const BUCKET_COUNT = 0;
const FIRST_BUCKETS = 64;

export type KeyTableBuffers = Record<"buckets" | "entries" | "postings", SharedArrayBuffer>;

/** Fixed-size cells in a shared array. Freed cells are chained through their first item and used again. */
class Cells extends SharedArray<Int32Array> {
  private end: number;
  private free = NONE;

  constructor(
    private readonly size: number,
    buffer?: SharedArrayBuffer,
  ) {
    super(Int32Array, buffer);
    this.end = size;
  }

  get(index: number): number {
    return this.items[index] ?? NONE;
  }

  take(): number {
    const cell = this.free || this.end;
    if (cell === this.free) this.free = this.get(cell);
    else this.end += this.size;
    this.reserve(this.end);
    return cell;
  }

  release(cell: number): void {
    this.items.fill(NONE, cell, cell + this.size);
    this.items[cell] = this.free;
    this.free = cell;
  }
}

const lowOf = (key: number) => key | 0;
const highOf = (key: number) => (key / 2 ** 32) | 0;

/**
 * Blocking key to records, in shared memory. It grows by linear hashing, one bucket at a time, so no write ever
 * stops the service to rehash.
 */
export class KeyTable {
  private readonly buckets: SharedArray<Int32Array>;
  private readonly entries: Cells;
  private readonly postings: Cells;
  private keyCount = 0;

  constructor(buffers?: KeyTableBuffers) {
    this.buckets = new SharedArray(Int32Array, buffers?.buckets);
    this.entries = new Cells(ENTRY.SIZE, buffers?.entries);
    this.postings = new Cells(POSTING.SIZE, buffers?.postings);
    if (!buffers) this.setBucketCount(FIRST_BUCKETS);
  }

  get buffers(): KeyTableBuffers {
    return { buckets: this.buckets.buffer, entries: this.entries.buffer, postings: this.postings.buffer };
  }

  refresh(): void {
    this.buckets.refresh();
    this.entries.refresh();
    this.postings.refresh();
  }

  /** Sizes an empty table at once, which is quicker than growing it. */
  expect(keyCount: number): void {
    if (this.keyCount === 0 && keyCount > this.bucketCount) this.setBucketCount(keyCount);
  }

  eachHolder(key: number, visit: (record: number) => boolean): void {
    const entry = this.find(key);
    if (entry === NONE) return;
    const holders = this.entries.get(entry + ENTRY.HOLDERS);
    if (holders > 0) {
      visit(holders);
      return;
    }
    for (let posting = -holders; posting !== NONE; posting = this.postings.get(posting + POSTING.NEXT)) {
      if (!visit(this.postings.get(posting + POSTING.RECORD))) return;
    }
  }

  add(key: number, record: number): void {
    const entry = this.find(key);
    if (entry === NONE) {
      this.addEntry(key, record);
      return;
    }
    const holders = this.entries.get(entry + ENTRY.HOLDERS);
    const rest = holders > 0 ? this.addPosting(holders, NONE) : -holders;
    this.entries.items[entry + ENTRY.HOLDERS] = -this.addPosting(record, rest);
  }

  remove(key: number, record: number): void {
    const entry = this.find(key);
    if (entry === NONE) return;
    const holders = this.entries.get(entry + ENTRY.HOLDERS);
    const left = holders > 0 ? (holders === record ? NONE : holders) : -this.withoutRecord(-holders, record);
    if (left === NONE) this.removeEntry(entry);
    else this.entries.items[entry + ENTRY.HOLDERS] = left;
  }

  private get bucketCount(): number {
    return this.buckets.items[BUCKET_COUNT] ?? FIRST_BUCKETS;
  }

  private setBucketCount(count: number): void {
    this.buckets.reserve(count + 1);
    this.buckets.items[BUCKET_COUNT] = count;
  }

  private bucketOf(low: number, high: number): number {
    const mixed = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    const count = this.bucketCount;
    const mask = -1 >>> Math.clz32(count);
    const bucket = (mixed ^ (mixed >>> 15)) & mask;
    return 1 + (bucket < count ? bucket : bucket & (mask >>> 1));
  }

  private bucketOfEntry(entry: number): number {
    return this.bucketOf(this.entries.get(entry + ENTRY.LOW), this.entries.get(entry + ENTRY.HIGH));
  }

  private find(key: number): number {
    const low = lowOf(key);
    const high = highOf(key);
    const entries = this.entries.items;
    let entry = this.buckets.items[this.bucketOf(low, high)] ?? NONE;
    while (entry !== NONE && (entries[entry + ENTRY.LOW] !== low || entries[entry + ENTRY.HIGH] !== high)) {
      entry = entries[entry + ENTRY.NEXT] ?? NONE;
    }
    return entry;
  }

  private link(entry: number): void {
    const bucket = this.bucketOfEntry(entry);
    this.entries.items[entry + ENTRY.NEXT] = this.buckets.items[bucket] ?? NONE;
    this.buckets.items[bucket] = entry;
  }

  private addEntry(key: number, record: number): void {
    const entry = this.entries.take();
    this.entries.items[entry + ENTRY.LOW] = lowOf(key);
    this.entries.items[entry + ENTRY.HIGH] = highOf(key);
    this.entries.items[entry + ENTRY.HOLDERS] = record;
    this.link(entry);
    this.keyCount += 1;
    if (this.keyCount > this.bucketCount) this.splitNextBucket();
  }

  private removeEntry(entry: number): void {
    const bucket = this.bucketOfEntry(entry);
    const next = this.entries.get(entry + ENTRY.NEXT);
    let before = this.buckets.items[bucket] ?? NONE;
    if (before === entry) this.buckets.items[bucket] = next;
    else {
      while (this.entries.get(before + ENTRY.NEXT) !== entry) before = this.entries.get(before + ENTRY.NEXT);
      this.entries.items[before + ENTRY.NEXT] = next;
    }
    this.entries.release(entry);
    this.keyCount -= 1;
  }

  private splitNextBucket(): void {
    const count = this.bucketCount;
    const bucket = 1 + (count & (-1 >>> (Math.clz32(count) + 1)));
    let entry = this.buckets.items[bucket] ?? NONE;
    this.buckets.items[bucket] = NONE;
    this.setBucketCount(count + 1);
    while (entry !== NONE) {
      const next = this.entries.get(entry + ENTRY.NEXT);
      this.link(entry);
      entry = next;
    }
  }

  private addPosting(record: number, next: number): number {
    const posting = this.postings.take();
    this.postings.items[posting + POSTING.RECORD] = record;
    this.postings.items[posting + POSTING.NEXT] = next;
    return posting;
  }

  /** Drops a record from a list of postings, and returns the list's new start. */
  private withoutRecord(first: number, record: number): number {
    let before = NONE;
    let posting = first;
    while (posting !== NONE && this.postings.get(posting + POSTING.RECORD) !== record) {
      before = posting;
      posting = this.postings.get(posting + POSTING.NEXT);
    }
    if (posting === NONE) return first;
    const next = this.postings.get(posting + POSTING.NEXT);
    this.postings.release(posting);
    if (before === NONE) return next;
    this.postings.items[before + POSTING.NEXT] = next;
    return first;
  }
}
