import { SharedArray } from "../threads/shared-array.js";

/** Blocks are whole multiples of this, so that freed ones fit later records and an address fits 31 bits. */
const UNIT_BYTES = 16;

const unitsFor = (bytes: number) => Math.ceil(bytes / UNIT_BYTES);

/** Variable-length blocks of bytes in shared memory. */
export class Arena extends SharedArray<Uint8Array> {
  private end = 1;
  private readonly freeBySize = new Map<number, number[]>();

  constructor(buffer?: SharedArrayBuffer) {
    super(Uint8Array, buffer);
  }

  /** Returns the block's address, which is never 0. */
  allocate(bytes: number): number {
    const units = unitsFor(bytes);
    const freed = this.freeBySize.get(units)?.pop();
    if (freed !== undefined) return freed;
    this.reserve((this.end + units) * UNIT_BYTES);
    this.end += units;
    return this.end - units;
  }

  /** Also wipes the block, since it may have held an erased person. */
  release(address: number, bytes: number): void {
    this.bytes(address, 0, bytes).fill(0);
    const freed = this.freeBySize.get(unitsFor(bytes));
    if (freed) freed.push(address);
    else this.freeBySize.set(unitsFor(bytes), [address]);
  }

  bytes(address: number, skip: number, length: number): Uint8Array {
    return new Uint8Array(this.buffer, address * UNIT_BYTES + skip, length);
  }

  text(address: number, skip: number, length: number): Buffer {
    return Buffer.from(this.buffer, address * UNIT_BYTES + skip, length);
  }
}
