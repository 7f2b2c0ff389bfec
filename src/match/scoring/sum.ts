import { type Field, firstLevel, levelOf, MISSING } from "../compare/field.js";
import type { Evidence } from "../comparison.js";
import type { Frequencies } from "../frequencies.js";
import type { Model } from "../model.js";
import type { Profile } from "../profile.js";
import { Overlap } from "./overlap.js";
import { Term } from "./term.js";

/** The Fellegi-Sunter sum over a pair's fields. Its members describe the last pair that was added up in full. */
export class Sum {
  readonly levels: Int8Array;
  /** The part of the weight that any two members of the household would get, prior included. */
  household = 0;
  /** The bits in the pair's favour besides its names, and besides its unknown columns. */
  beyondName = 0;
  beyondColumns = 0;
  private readonly overlaps: Overlap[];
  private readonly terms: Term[];
  /** The terms that the first record has a value for, and of those, the ones compared with the second. */
  private readonly present: number[] = [];
  private readonly compared: Int8Array;
  private comparedCount = 0;

  constructor(
    fields: readonly Field[],
    private readonly model: Model,
    frequencies: Frequencies,
  ) {
    this.overlaps = model.overlaps.map(() => new Overlap());
    const overlapOf = ({ name }: Field) => this.overlaps[model.overlaps.findIndex((names) => names.includes(name))];
    this.terms = fields.map((field) => new Term(field, model, frequencies, overlapOf(field)));
    this.levels = new Int8Array(fields.length);
    this.compared = new Int8Array(fields.length);
  }

  /** Call whenever the first record changes. */
  prepare(a: Profile): void {
    this.levels.fill(MISSING);
    this.present.length = 0;
    for (let i = 0; i < this.terms.length; i += 1) if (this.terms[i]?.field.has(a)) this.present.push(i);
  }

  /** The prior plus each field's weight, or -Infinity as soon as the remaining fields cannot lift it to `floor`. */
  addUp(a: Profile, b: Profile, floor: number, evidence?: Evidence[]): number {
    let reachable = this.chooseTerms(a, b);
    let weight = this.model.prior;
    let household = weight;
    let beyondName = 0;
    let beyondColumns = 0;
    for (const overlap of this.overlaps) overlap.reset();
    for (let i = 0; i < this.comparedCount; i += 1) {
      const index = this.compared[i] ?? 0;
      const term = this.terms[index];
      if (!term || weight + reachable < floor) return -Infinity;
      const measure = term.field.measure?.(a, b) ?? 0;
      const level = firstLevel(term.field, a, b, measure);
      const whole = term.weightAt(level, a, b, measure);
      const gain = term.overlap ? term.overlap.count(whole, term.isColumn) : whole;
      evidence?.push({ field: term.field.name, level: term.field.levels[level]?.id ?? "", weight: gain });
      this.levels[index] = level;
      reachable -= term.most;
      weight += gain;
      if (term.isHousehold) household += gain;
      if (!term.isName && gain > 0) beyondName += gain;
      if (!term.isColumn && gain > 0) beyondColumns += gain;
    }
    this.household = household;
    this.beyondName = beyondName;
    this.beyondColumns = beyondColumns;
    return weight;
  }

  /** Whether surname, address and phone alone make it likely that two records are of one household. */
  shareHousehold(a: Profile, b: Profile): boolean {
    let weight = this.model.prior;
    for (const term of this.terms) if (term.isHousehold) weight += term.weightAt(levelOf(term.field, a, b), a, b, 0);
    return weight > 0;
  }

  /** Returns the most that the chosen terms could add. */
  private chooseTerms(a: Profile, b: Profile): number {
    let reachable = 0;
    this.comparedCount = 0;
    for (const index of this.present) {
      const term = this.terms[index];
      this.levels[index] = MISSING;
      if (!term?.field.has(b) || term.field.applies?.(a, b) === false) continue;
      this.compared[this.comparedCount] = index;
      this.comparedCount += 1;
      reachable += term.most;
    }
    return reachable;
  }
}
