/** A union-find of record numbers: an island is all the records that some chain of matches connects. */
export class Islands {
  private readonly parents: number[] = [];

  /** A record starts on the island of its founder, whose own founder is itself. */
  constructor(private readonly founderOf: (record: number) => number) {}

  /** The island's number, which is that of one of its records. */
  of(record: number): number {
    let island = record;
    while (this.parentOf(island) !== island) {
      const grandparent = this.parentOf(this.parentOf(island));
      this.parents[island] = grandparent;
      island = grandparent;
    }
    return island;
  }

  connect(a: number, b: number): void {
    const [left, right] = [this.of(a), this.of(b)];
    this.parents[Math.max(left, right)] = Math.min(left, right);
  }

  private parentOf(record: number): number {
    this.parents[record] ??= this.founderOf(record);
    return this.parents[record];
  }
}
