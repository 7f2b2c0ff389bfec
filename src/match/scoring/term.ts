import type { Field } from "../compare/field.js";
import { type Frequencies, valueId } from "../frequencies.js";
import type { Model } from "../model.js";
import type { Profile } from "../profile.js";
import { hashText } from "../text/span.js";
import type { Overlap } from "./overlap.js";

/** Bits for the whole of a scale, on top of its bands' weights: enough to rank two pairs within one band. */
const SLOPE = 5;

/** A field with a model's weights: one term of the score's sum. */
export class Term {
  readonly isHousehold: boolean;
  readonly isName: boolean;
  readonly isColumn: boolean;
  /** The most that the field can add. */
  readonly most: number;
  private readonly salt: number;
  private readonly shares: { m: number; weight: number }[];

  constructor(
    readonly field: Field,
    model: Model,
    private readonly frequencies: Frequencies,
    readonly overlap: Overlap | undefined,
  ) {
    this.isHousehold = field.traits.includes("household");
    this.isName = field.traits.includes("name");
    this.isColumn = field.traits.includes("column");
    this.salt = hashText(field.name);
    this.shares = field.levels.map((level) => {
      const { m, u } = model.weights[field.name]?.[level.id] ?? level;
      return { m, weight: Math.log2(m / u) };
    });
    const best = field.levels.map(({ value, least, u }, i) => {
      const { m = 0, weight = 0 } = this.shares[i] ?? {};
      if (least !== undefined) return weight + (1 - least) * SLOPE;
      return value ? Math.log2(m / frequencies.rarest(this.salt, u)) : weight;
    });
    this.most = Math.max(0, ...best);
  }

  weightAt(index: number, a: Profile, b: Profile, measure: number): number {
    const level = this.field.levels[index];
    const shares = this.shares[index];
    if (!level || !shares) return 0;
    if (level.least !== undefined) return shares.weight + (measure - level.least) * SLOPE;
    if (!level.value) return shares.weight;
    const share = this.frequencies.share(this.salt, valueId(this.salt, level.value(a, b)), level.u);
    // A value that everyone shares says nothing, rather than speaking against a match.
    return Math.max(0, Math.log2(shares.m / share));
  }
}
