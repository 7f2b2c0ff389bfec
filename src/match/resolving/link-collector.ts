import type { Features, MasterView } from "../master-view.js";
import type { Holders } from "../nominate.js";
import type { Scorer } from "../scorer.js";

/** Scored pairs, as parallel arrays that can move between threads. Each `a` is a loose record. */
export type Links = { a: Int32Array; b: Int32Array; weight: Float32Array };

/** Scores one record after another against its candidates, each once, and keeps the pairs that are at least possible. */
export class LinkCollector {
  /** How many loose records the present one matches. */
  looseMatches = 0;
  private record = 0;
  private distinctSet = 0;
  private scored = new Set<number>();
  private readonly a: number[] = [];
  private readonly b: number[] = [];
  private readonly weights: number[] = [];

  constructor(
    private readonly view: MasterView,
    private readonly scorer: Scorer,
  ) {}

  start(record: number): Features {
    const features = this.view.featuresOf(record);
    this.record = record;
    this.distinctSet = this.setOf(record);
    this.looseMatches = 0;
    this.scored = new Set();
    this.scorer.hold(features);
    if (this.distinctSet !== 0) this.scorer.linking.hold(features);
    return features;
  }

  /** The later of two loose records scores the pair. */
  score({ placed, loose }: Holders): void {
    for (const other of placed) this.weigh(other);
    for (const other of loose)
      if (other < this.record && this.weigh(other) >= this.scorer.matchWeight) this.looseMatches += 1;
  }

  links(): Links {
    return { a: new Int32Array(this.a), b: new Int32Array(this.b), weight: new Float32Array(this.weights) };
  }

  /** -Infinity for a pair that is passed over. */
  private weigh(other: number): number {
    const { view, scorer, scored, distinctSet } = this;
    if (scored.has(other)) return -Infinity;
    scored.add(other);
    const otherSet = distinctSet === 0 ? 0 : this.setOf(other);
    if (otherSet !== 0 && otherSet === distinctSet) return -Infinity;
    const weight = (otherSet === 0 ? scorer : scorer.linking).weigh(view.featuresOf(other), scorer.possibleWeight);
    if (weight >= scorer.possibleWeight) {
      this.a.push(this.record);
      this.b.push(other);
      this.weights.push(weight);
    }
    return weight;
  }

  private setOf(record: number): number {
    return this.view.constraintsOf(record)?.distinctSet ?? 0;
  }
}
