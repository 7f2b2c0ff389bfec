import { type Field, type Level, MISSING } from "../compare/field.js";
import { TEXT } from "../compare/texts.js";

/** Two fields overlap if unrelated records agree on both this many times as often as chance would have it. */
const LEAST_LIFT = 3;
const LEAST_SIGHTINGS = 8;

/** Being in one region is too common to show what goes with being at one address. */
const MOST_TELLING_SHARE = 0.05;
const isTelling = (level: Level | undefined) =>
  level !== undefined && level.id !== "different" && level.u < MOST_TELLING_SHARE;

/** Counts how often unrelated records agree on each two fields at once. */
export class Coincidences {
  private readonly compared: Float64Array;
  /** At [i, j]: among pairs compared on both fields, those that agree on i, and those that agree on both. */
  private readonly agreeing: Float64Array;
  private readonly together: Float64Array;

  constructor(private readonly fields: readonly Field[]) {
    this.compared = new Float64Array(fields.length ** 2);
    this.agreeing = new Float64Array(fields.length ** 2);
    this.together = new Float64Array(fields.length ** 2);
  }

  add(levels: Int8Array, weight: number): void {
    const { fields, compared, agreeing, together } = this;
    const agrees = (field: number) => isTelling(fields[field]?.levels[levels[field] ?? MISSING]);
    for (let i = 0; i < fields.length; i += 1) {
      for (let j = 0; j < fields.length && levels[i] !== MISSING; j += 1) {
        if (levels[j] === MISSING) continue;
        const at = i * fields.length + j;
        compared[at] = (compared[at] ?? 0) + weight;
        if (agrees(i)) agreeing[at] = (agreeing[at] ?? 0) + weight;
        if (agrees(i) && agrees(j)) together[at] = (together[at] ?? 0) + weight;
      }
    }
  }

  /** Groups of field names. Each holds a column: how standard fields overlap is built in. */
  overlaps(): string[][] {
    let groups = this.fields.map((_, field) => [field]);
    for (const [i, field] of this.fields.entries()) {
      if (!field.traits.includes("column")) continue;
      const joined = groups.filter((group) => group.some((j) => j === i || this.overlap(i, j)));
      groups = [...groups.filter((group) => !joined.includes(group)), joined.flat()];
    }
    return groups
      .filter((group) => group.length > 1)
      .map((group) => group.map((field) => this.fields[field]?.name ?? ""));
  }

  private overlap(i: number, j: number): boolean {
    if (this.fields[j] === TEXT) return true;
    const [at, mirrored] = [i * this.fields.length + j, j * this.fields.length + i];
    const byChance = ((this.agreeing[at] ?? 0) * (this.agreeing[mirrored] ?? 0)) / (this.compared[at] ?? 0);
    return (this.together[at] ?? 0) >= Math.max(LEAST_SIGHTINGS, LEAST_LIFT * byChance);
  }
}
