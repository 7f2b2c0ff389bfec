import { keysOf } from "../match/keys.js";
import { type Constraints, type Features, LOOSE } from "../match/master-view.js";
import { SharedArray } from "../threads/shared-array.js";
import { Arena } from "./arena.js";
import { KeyTable, type KeyTableBuffers } from "./key-table.js";
import type { IndexedRecord, Neighbourhood } from "./neighbourhood.js";

// A record's block in the arena holds its features, id, cleaned record and decisions, in that order.
const SLOT = {
  ADDRESS: 0,
  FEATURE_BYTES: 1,
  ENTITY: 2,
  NEXT_MEMBER: 3,
  PREVIOUS_MEMBER: 4,
  DISTINCT_SET: 5,
  ID_BYTES: 6,
  RECORD_BYTES: 7,
  DECISION_BYTES: 8,
  SIZE: 9,
} as const;
/** Slot 0 belongs to no record. It holds the write counter, which is odd during a write, and the highest number. */
const HEADER = { WRITES: 0, LAST_NUMBER: 1 } as const;
const NONE = 0;
const UNDECIDED = { same: [], different: [] };
const TYPICAL_NEW_KEYS_PER_RECORD = 8;

export type MemoryIndexBuffers = Record<"slots" | "firstMembers" | "arena", SharedArrayBuffer> & {
  keys: KeyTableBuffers;
};

/** Records, entities and blocking keys in shared memory. One thread writes; any thread reads through `read`. */
export class MemoryIndex implements Neighbourhood {
  private readonly slots: SharedArray<Int32Array>;
  private readonly firstMembers: SharedArray<Int32Array>;
  private readonly arena: Arena;
  private readonly keys: KeyTable;

  /** Pass another thread's `buffers` to see its index. */
  constructor(buffers?: MemoryIndexBuffers) {
    this.slots = new SharedArray(Int32Array, buffers?.slots);
    this.firstMembers = new SharedArray(Int32Array, buffers?.firstMembers);
    this.arena = new Arena(buffers?.arena);
    this.keys = new KeyTable(buffers?.keys);
    this.slots.reserve(SLOT.SIZE);
  }

  get buffers(): MemoryIndexBuffers {
    return {
      slots: this.slots.buffer,
      firstMembers: this.firstMembers.buffer,
      arena: this.arena.buffer,
      keys: this.keys.buffers,
    };
  }

  /** The numbers of all its records, ascending. */
  numbers(): Int32Array {
    const last = this.field(0, HEADER.LAST_NUMBER);
    const numbers = new Int32Array(last);
    let count = 0;
    for (let record = 1; record <= last; record++) if (this.has(record)) numbers[count++] = record;
    return numbers.subarray(0, count);
  }

  /** Runs changes that readers in other threads must see whole or not at all. */
  write(change: () => void): void {
    Atomics.add(this.slots.items, HEADER.WRITES, 1);
    try {
      change();
    } finally {
      Atomics.add(this.slots.items, HEADER.WRITES, 1);
      Atomics.notify(this.slots.items, HEADER.WRITES);
    }
  }

  /** Runs a short, pure look-up from another thread, and runs it again if a write overlapped it. */
  read<Result>(look: () => Result): Result {
    for (;;) {
      const writes = Atomics.load(this.slots.items, HEADER.WRITES);
      if (writes % 2 !== 0) {
        Atomics.wait(this.slots.items, HEADER.WRITES, writes);
        continue;
      }
      const undisturbed = () => Atomics.load(this.slots.items, HEADER.WRITES) === writes;
      this.refresh(writes);
      try {
        const result = look();
        if (undisturbed()) return result;
      } catch (error) {
        if (undisturbed()) throw error;
      }
    }
  }

  expect(recordCount: number): void {
    this.keys.expect(recordCount * TYPICAL_NEW_KEYS_PER_RECORD);
  }

  put({ number, entity, features, constraints, id, record }: IndexedRecord): void {
    this.replaceKeys(number, keysOf(features));
    this.releaseBlock(number);
    const { same, different } = constraints ?? UNDECIDED;
    const decisions = same.length + different.length > 0 ? JSON.stringify({ same, different }) : "";
    const idBytes = Buffer.byteLength(id);
    const recordBytes = Buffer.byteLength(record);
    const textBytes = idBytes + recordBytes + decisions.length;
    const address = this.arena.allocate(features.length + textBytes);
    this.arena.bytes(address, 0, features.length).set(features);
    if (textBytes > 0) this.arena.text(address, features.length, textBytes).write(id + record + decisions);

    this.slots.reserve((number + 1) * SLOT.SIZE);
    this.set(0, HEADER.LAST_NUMBER, Math.max(number, this.field(0, HEADER.LAST_NUMBER)));
    this.set(number, SLOT.ADDRESS, address);
    this.set(number, SLOT.FEATURE_BYTES, features.length);
    this.set(number, SLOT.ID_BYTES, idBytes);
    this.set(number, SLOT.RECORD_BYTES, recordBytes);
    this.set(number, SLOT.DECISION_BYTES, decisions.length);
    this.set(number, SLOT.DISTINCT_SET, constraints?.distinctSet ?? 0);
    this.setEntity(number, entity);
  }

  remove(record: number): void {
    if (!this.has(record)) return;
    this.replaceKeys(record, []);
    this.setEntity(record, LOOSE);
    this.releaseBlock(record);
    this.slots.items.fill(NONE, record * SLOT.SIZE, (record + 1) * SLOT.SIZE);
  }

  setEntity(record: number, entity: number): void {
    const former = this.entityOf(record);
    if (former === entity) return;
    if (former !== LOOSE) this.leave(record, former);
    this.set(record, SLOT.ENTITY, entity);
    if (entity === LOOSE) return;
    this.firstMembers.reserve(entity + 1);
    const next = this.firstMembers.items[entity] ?? NONE;
    this.set(record, SLOT.NEXT_MEMBER, next);
    this.set(record, SLOT.PREVIOUS_MEMBER, NONE);
    if (next !== NONE) this.set(next, SLOT.PREVIOUS_MEMBER, record);
    this.firstMembers.items[entity] = record;
  }

  eachHolder(key: number, visit: (record: number) => boolean): void {
    this.keys.eachHolder(key, visit);
  }

  has(record: number): boolean {
    return record > 0 && this.field(record, SLOT.ADDRESS) !== NONE;
  }

  featuresOf(record: number): Features {
    return this.arena.bytes(this.field(record, SLOT.ADDRESS), 0, this.field(record, SLOT.FEATURE_BYTES));
  }

  entityOf(record: number): number {
    return this.field(record, SLOT.ENTITY);
  }

  membersOf(entity: number): number[] {
    const members: number[] = [];
    let member = this.firstMembers.items[entity] ?? NONE;
    // The bound ends a walk that a write in another thread has turned into a ring.
    const most = this.field(0, HEADER.LAST_NUMBER);
    for (; member !== NONE && members.length < most; member = this.field(member, SLOT.NEXT_MEMBER))
      members.push(member);
    return members;
  }

  constraintsOf(record: number): Constraints | undefined {
    const distinctSet = this.field(record, SLOT.DISTINCT_SET);
    if (this.field(record, SLOT.DECISION_BYTES) === 0) return distinctSet ? { distinctSet, ...UNDECIDED } : undefined;
    return { distinctSet, ...JSON.parse(this.textOf(record, SLOT.DECISION_BYTES)) };
  }

  idOf(record: number): string {
    return this.textOf(record, SLOT.ID_BYTES);
  }

  recordOf(record: number): string {
    return this.textOf(record, SLOT.RECORD_BYTES);
  }

  private refreshedAt = -1;

  private refresh(writes: number): void {
    if (writes === this.refreshedAt) return;
    this.refreshedAt = writes;
    this.slots.refresh();
    this.firstMembers.refresh();
    this.keys.refresh();
  }

  private field(record: number, field: number): number {
    return this.slots.items[record * SLOT.SIZE + field] ?? NONE;
  }

  private set(record: number, field: number, value: number): void {
    this.slots.items[record * SLOT.SIZE + field] = value;
  }

  /** Where in the block the text starts whose length is in that field. */
  private startOf(record: number, lengthField: number): number {
    let start = this.field(record, SLOT.FEATURE_BYTES);
    for (let field: number = SLOT.ID_BYTES; field < lengthField; field++) start += this.field(record, field);
    return start;
  }

  private textOf(record: number, lengthField: number): string {
    const address = this.field(record, SLOT.ADDRESS);
    return this.arena.text(address, this.startOf(record, lengthField), this.field(record, lengthField)).toString();
  }

  private releaseBlock(record: number): void {
    if (this.has(record)) this.arena.release(this.field(record, SLOT.ADDRESS), this.startOf(record, SLOT.SIZE));
  }

  private replaceKeys(record: number, keys: number[]): void {
    const held = this.has(record) ? keysOf(this.featuresOf(record)) : [];
    for (const key of held) if (!keys.includes(key)) this.keys.remove(key, record);
    for (const key of keys) if (!held.includes(key)) this.keys.add(key, record);
  }

  private leave(record: number, entity: number): void {
    const next = this.field(record, SLOT.NEXT_MEMBER);
    const previous = this.field(record, SLOT.PREVIOUS_MEMBER);
    if (previous === NONE) this.firstMembers.items[entity] = next;
    else this.set(previous, SLOT.NEXT_MEMBER, next);
    if (next !== NONE) this.set(next, SLOT.PREVIOUS_MEMBER, previous);
  }
}
