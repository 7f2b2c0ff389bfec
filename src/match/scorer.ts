import { columnField } from "./compare/columns.js";
import { type Field, firstLevel, levelOf, MISSING } from "./compare/field.js";
import { FIELDS } from "./compare/fields.js";
import { type Comparison, type Evidence, probabilityOf, weightOf } from "./comparison.js";
import { type Conflict, conflictBetween, conflictsOf } from "./conflicts.js";
import { likeRelatives, thinEvidence } from "./doubts.js";
import { EntityConflicts } from "./entity-conflicts.js";
import { Frequencies } from "./frequencies.js";
import type { Features } from "./master-view.js";
import type { Model } from "./model.js";
import { Overlap } from "./overlap.js";
import { DEFAULT_CUT_OFFS, type MatchPolicy } from "./policy.js";
import { Profile } from "./profile.js";
import { type CompiledRule, compileRule, fieldsNamed, firstPassed } from "./rules.js";
import { Term } from "./term.js";

/** How far from the match cut-off a pair is put that is held back, or lifted by a rule. */
const MARGIN = 1;
const TINY = 0.01;

const round = (value: number, digits: number) => Math.round(value * 10 ** digits) / 10 ** digits;

function fieldsOf(model: Model, policy: MatchPolicy): Field[] {
  const ignored = new Set(policy.ignore?.flatMap((name) => fieldsNamed(name, model.kind).map((field) => field.name)));
  const columns =
    policy.unknownColumns === false ? [] : model.columns.map(({ name, comparison }) => columnField(name, comparison));
  return [...FIELDS[model.kind], ...columns].filter(({ name }) => !ignored.has(name));
}

/** Weighs one held record against others. Not re-entrant: `hold`, `weigh` and `conflict` share two readers. */
export class Scorer {
  readonly matchWeight: number;
  readonly possibleWeight: number;
  readonly fields: readonly Field[];
  readonly entityConflicts: EntityConflicts;
  /** The level of each field in the last pair that was weighed in full. */
  readonly levels: Int8Array;
  private readonly conflicts: readonly Conflict[];
  private linkingScorer: Scorer | undefined;
  private readonly ceiling: number;
  private readonly frequencies: Frequencies;
  private readonly overlaps: Overlap[];
  private readonly terms: Term[];
  private readonly rules: CompiledRule[];
  private readonly held: Profile;
  private readonly other: Profile;
  /** The terms that the held record has a value for, and of those, the ones compared with the other record. */
  private readonly heldTerms: number[] = [];
  private readonly compared: Int8Array;

  constructor(
    readonly model: Model,
    private readonly policy: MatchPolicy,
  ) {
    this.matchWeight = weightOf(policy.match ?? DEFAULT_CUT_OFFS.match);
    this.possibleWeight = Math.min(this.matchWeight, weightOf(policy.possible ?? DEFAULT_CUT_OFFS.possible));
    this.ceiling = Math.max(this.matchWeight - MARGIN, (this.matchWeight + this.possibleWeight - TINY) / 2);
    this.frequencies = new Frequencies(model.frequencies);
    this.fields = fieldsOf(model, policy);
    this.conflicts = conflictsOf(model);
    this.entityConflicts = new EntityConflicts(this.conflicts, () => this.createProfile());
    this.overlaps = model.overlaps.map(() => new Overlap());
    const overlapOf = ({ name }: Field) => this.overlaps[model.overlaps.findIndex((names) => names.includes(name))];
    this.terms = this.fields.map((field) => new Term(field, model, this.frequencies, overlapOf(field)));
    this.levels = new Int8Array(this.fields.length);
    this.compared = new Int8Array(this.fields.length);
    this.rules = (policy.rules ?? []).map((rule) => compileRule(rule, model.kind));
    this.held = this.createProfile();
    this.other = this.createProfile();
  }

  /** The scorer for pairs from two duplicate-free imports. */
  get linking(): Scorer {
    this.linkingScorer ??= new Scorer(
      { ...this.model, prior: this.model.prior + this.model.linkingBonus },
      this.policy,
    );
    return this.linkingScorer;
  }

  createProfile(): Profile {
    return new Profile(this.frequencies);
  }

  hold(features: Features): void {
    this.held.load(features);
    this.levels.fill(MISSING);
    this.heldTerms.length = 0;
    for (let i = 0; i < this.fields.length; i += 1) if (this.fields[i]?.has(this.held)) this.heldTerms.push(i);
  }

  /**
   * log2 of the odds that a record and the held one are one entity, or -Infinity as soon as it cannot reach `floor`.
   * `evidence`, if given, receives each term of the sum.
   */
  weigh(features: Features, floor: number, evidence?: Evidence[]): number {
    const rule = firstPassed(this.rules, this.held, this.other.load(features));
    let weight = this.sum(rule ? -Infinity : floor, evidence);
    if (rule) {
      const lift = Math.max(0, this.matchWeight + MARGIN - weight);
      evidence?.push({ field: "rule", level: rule.name, weight: lift });
      weight += lift;
    }
    if (weight <= this.ceiling) return weight;
    const conflict = this.conflict();
    if (conflict) return this.holdBack(weight, conflict.name, "conflict", evidence);
    return this.policy.rulesOnly && !rule ? this.holdBack(weight, "rule", "none_passed", evidence) : weight;
  }

  /** The field in which the pair last weighed conflicts, if any. */
  conflict(): Field | undefined {
    return conflictBetween(this.conflicts, this.held, this.other);
  }

  /** Whether surname, address and phone alone make it likely that a record is of the held one's household. */
  sharesHousehold(features: Features): boolean {
    const b = this.other.load(features);
    let weight = this.model.prior;
    for (const term of this.terms) {
      if (term.isHousehold) weight += term.weightAt(levelOf(term.field, this.held, b), this.held, b, 0);
    }
    return weight > 0;
  }

  private sum(floor: number, evidence?: Evidence[]): number {
    const { held: a, other: b, terms, compared } = this;
    let count = 0;
    let reachable = 0;
    for (const index of this.heldTerms) {
      const term = terms[index];
      this.levels[index] = MISSING;
      if (!term?.field.has(b) || term.field.applies?.(a, b) === false) continue;
      compared[count] = index;
      count += 1;
      reachable += term.most;
    }
    let weight = this.model.prior;
    let household = this.model.prior;
    for (const overlap of this.overlaps) overlap.reset();
    let beyondName = 0;
    let beyondColumns = 0;
    for (let i = 0; i < count; i += 1) {
      if (weight + reachable < floor) return -Infinity;
      const index = compared[i] ?? 0;
      const term = terms[index];
      if (!term) continue;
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
    if (this.model.kind !== "person" || (a.isOrganization && b.isOrganization)) return weight;
    const { householdOdds } = this.model;
    if (household > householdOdds) {
      evidence?.push({ field: "household", level: "counted_once", weight: householdOdds - household });
      weight += householdOdds - household;
    }
    const doubt =
      weight > this.ceiling
        ? (thinEvidence(beyondName, beyondColumns, this.model.frequencies.counts.length > 0) ??
          (this.model.hasRelatives ? likeRelatives(a, b) : undefined))
        : undefined;
    return doubt ? this.holdBack(weight, doubt.field, doubt.level, evidence) : weight;
  }

  /** Keeps a pair just short of a match, with a term that says why. */
  private holdBack(weight: number, field: string, level: string, evidence?: Evidence[]): number {
    evidence?.push({ field, level, weight: this.ceiling - weight });
    return this.ceiling;
  }

  /** `reason` names what keeps the pair from being a match, whatever the two records say. */
  explain(a: Features, b: Features, reason?: Omit<Evidence, "weight">): Comparison {
    const evidence: Evidence[] = [];
    this.hold(a);
    let weight = this.weigh(b, -Infinity, evidence);
    if (reason && weight > this.ceiling) weight = this.holdBack(weight, reason.field, reason.level, evidence);
    for (const term of evidence) term.weight = round(term.weight, 2);
    return {
      decision: this.decide(weight),
      probability: round(probabilityOf(weight), 4),
      weight: round(weight, 2),
      prior: round(this.model.prior, 2),
      evidence,
    };
  }

  private decide(weight: number): Comparison["decision"] {
    if (weight >= this.matchWeight) return "match";
    return weight >= this.possibleWeight ? "possible" : "different";
  }
}

export const createScorer = (model: Model, policy: MatchPolicy = {}) => new Scorer(model, policy);
