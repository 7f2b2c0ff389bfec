type TypedArray = Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;
type TypedArrayClass<Items> = {
  new (buffer: SharedArrayBuffer, byteOffset: number, length: number): Items;
  BYTES_PER_ELEMENT: number;
};

const MOST_BYTES = 2 ** 32;
const GROWTH_STEP_BYTES = 65_536;

/**
 * A typed array in a growable SharedArrayBuffer. One thread writes; others wrap the same `buffer` and `refresh`.
 * The limit reserves addresses, not memory.
 */
export class SharedArray<Items extends TypedArray> {
  /** A view of fixed length, since one that tracks the buffer's length reads fifteen times slower on Node 20. */
  items: Items;

  constructor(
    private readonly type: TypedArrayClass<Items>,
    readonly buffer = new SharedArrayBuffer(0, { maxByteLength: MOST_BYTES }),
  ) {
    this.items = this.view();
  }

  /** Makes room for `length` items, which start as zero. */
  reserve(length: number): void {
    if (length <= this.items.length) return;
    const bytes = length * this.type.BYTES_PER_ELEMENT;
    const roomy = Math.ceil((bytes * 1.25) / GROWTH_STEP_BYTES) * GROWTH_STEP_BYTES;
    this.buffer.grow(Math.max(bytes, Math.min(roomy, this.buffer.maxByteLength)));
    this.items = this.view();
  }

  /** Catches up with growth in the writing thread. */
  refresh(): void {
    if (this.items.byteLength !== this.buffer.byteLength) this.items = this.view();
  }

  private view(): Items {
    return new this.type(this.buffer, 0, this.buffer.byteLength / this.type.BYTES_PER_ELEMENT);
  }
}
