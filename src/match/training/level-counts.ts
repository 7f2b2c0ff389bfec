import { type Field, MISSING } from "../compare/field.js";

/** How often each level of each field was seen, with pairs counted by weight. */
export class LevelCounts {
  private readonly counts: Float64Array[];

  constructor(fields: readonly Field[]) {
    this.counts = fields.map(({ levels }) => new Float64Array(levels.length));
  }

  /** `levels` holds one pair's level for each field. */
  add(levels: Int8Array, weight: number): void {
    for (let field = 0; field < this.counts.length; field += 1) {
      const level = levels[field] ?? MISSING;
      const counts = this.counts[field];
      if (counts && level !== MISSING) counts[level] = (counts[level] ?? 0) + weight;
    }
  }

  of(field: number, level: number): number {
    return this.counts[field]?.[level] ?? 0;
  }

  total(field: number): number {
    return this.counts[field]?.reduce((sum, count) => sum + count, 0) ?? 0;
  }
}
