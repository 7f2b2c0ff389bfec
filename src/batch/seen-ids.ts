import { hashOfId } from "./id-hash.js";

const SLOT = 3;
const FIRST_CAPACITY = 1024;
const FULLEST = 0.75;

/** Remembers each id as a 64-bit hash and a row number: a Map of millions of ids would take ten times the memory. */
export class SeenIds {
  private slots = new Int32Array(FIRST_CAPACITY * SLOT);
  private count = 0;

  /** The earlier row that has this id, if there is one. Otherwise the id is now this row's. */
  claim(id: string, row: number): number | undefined {
    const [low, high] = hashOfId(id);
    const earlier = this.put(low, high, row);
    if (earlier !== undefined) return earlier;
    this.count += 1;
    if (this.count * SLOT > this.slots.length * FULLEST) this.grow();
    return undefined;
  }

  private put(low: number, high: number, row: number): number | undefined {
    const { slots } = this;
    for (let at = (low & (slots.length / SLOT - 1)) * SLOT; ; at = (at + SLOT) % slots.length) {
      if (slots[at + 2] === 0) {
        slots[at] = low;
        slots[at + 1] = high;
        slots[at + 2] = row;
        return undefined;
      }
      if (slots[at] === low && slots[at + 1] === high) return slots[at + 2];
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += SLOT) {
      const row = old[at + 2];
      if (row) this.put(old[at] ?? 0, old[at + 1] ?? 0, row);
    }
  }
}
