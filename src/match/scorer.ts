import { columnField } from "./compare/columns.js";
import type { Field } from "./compare/field.js";
import { FIELDS } from "./compare/fields.js";
import { type Comparison, type Evidence, probabilityOf, weightOf } from "./comparison.js";
import { columnNameOf } from "./features.js";
import { Frequencies } from "./frequencies.js";
import type { Features } from "./master-view.js";
import type { Model } from "./model.js";
import { DEFAULT_CUT_OFFS, type MatchPolicy } from "./policy.js";
import { Profile } from "./profile.js";
import { type Conflict, conflictBetween, conflictsOf } from "./scoring/conflicts.js";
import { type Doubt, doubtAbout } from "./scoring/doubts.js";
import { EntityConflicts } from "./scoring/entity-conflicts.js";
import { type CompiledRule, compileRule, fieldsNamed, firstPassed } from "./scoring/rules.js";
import { Sum } from "./scoring/sum.js";
import { hashText } from "./text/span.js";

/** How far from the match cut-off a pair is put that is held back, or lifted by a rule. */
const MARGIN = 1;
const LEAST_MARGIN = 0.01;
const NO_RULE_PASSED: Doubt = { field: "rule", level: "none_passed" };

const round = (value: number, digits: number) => Math.round(value * 10 ** digits) / 10 ** digits;

function fieldsOf({ kind, columns }: Model, { ignore = [], unknownColumns = true }: MatchPolicy): Field[] {
  const ignored = new Set(ignore.flatMap((name) => fieldsNamed(name, kind).map((field) => field.name)));
  const columnFields = unknownColumns ? columns.map(({ name, comparison }) => columnField(name, comparison)) : [];
  return [...FIELDS[kind], ...columnFields].filter(({ name }) => !ignored.has(name));
}

/** Weighs records against one that it holds. It reuses two readers, so each thread needs a scorer of its own. */
export class Scorer {
  readonly matchWeight: number;
  readonly possibleWeight: number;
  readonly fields: readonly Field[];
  readonly sum: Sum;
  readonly entityConflicts: EntityConflicts;
  /** The weight of a pair that is held back. */
  private readonly ceiling: number;
  private readonly frequencies: Frequencies;
  private readonly conflicts: readonly Conflict[];
  private readonly rules: CompiledRule[];
  private readonly held: Profile;
  private readonly other: Profile;
  private linkingScorer: Scorer | undefined;

  constructor(
    readonly model: Model,
    private readonly policy: MatchPolicy,
  ) {
    this.matchWeight = weightOf(policy.match ?? DEFAULT_CUT_OFFS.match);
    this.possibleWeight = Math.min(this.matchWeight, weightOf(policy.possible ?? DEFAULT_CUT_OFFS.possible));
    this.ceiling =
      this.matchWeight - Math.max(LEAST_MARGIN, Math.min(MARGIN, (this.matchWeight - this.possibleWeight) / 2));
    this.frequencies = new Frequencies(model.frequencies);
    this.fields = fieldsOf(model, policy);
    this.sum = new Sum(this.fields, model, this.frequencies);
    this.conflicts = conflictsOf(model).filter(({ field }) => this.fields.includes(field));
    this.entityConflicts = new EntityConflicts(this.conflicts, () => this.createProfile());
    this.rules = (policy.rules ?? []).map((rule) => compileRule(rule, model.kind));
    this.held = this.createProfile();
    this.other = this.createProfile();
  }

  /** The scorer for pairs from two duplicate-free imports. */
  get linking(): Scorer {
    const { model, policy } = this;
    this.linkingScorer ??= new Scorer({ ...model, prior: model.prior + model.linkingBonus }, policy);
    return this.linkingScorer;
  }

  createProfile(): Profile {
    const { ignore = [], unknownColumns = true } = this.policy;
    const ignored = ignore.map((name) => hashText(columnNameOf(name)));
    return new Profile(this.frequencies, (nameHash) => unknownColumns && !ignored.includes(nameHash));
  }

  hold(features: Features): void {
    this.sum.prepare(this.held.load(features));
  }

  /**
   * log2 of the odds that a record and the held one are one entity, or -Infinity if it is sure to be under `floor`.
   * `evidence`, if given, receives each term of that weight.
   */
  weigh(features: Features, floor: number, evidence?: Evidence[]): number {
    const rule = firstPassed(this.rules, this.held, this.other.load(features));
    let weight = this.sum.addUp(this.held, this.other, rule ? -Infinity : floor, evidence);
    if (weight > -Infinity && this.arePeople()) weight = this.allowForRelatives(weight, evidence);
    if (rule) {
      const lift = Math.max(0, this.matchWeight + MARGIN - weight);
      evidence?.push({ field: "rule", level: rule.name, weight: lift });
      weight += lift;
    }
    if (weight <= this.ceiling) return weight;
    const conflict = this.conflict();
    if (conflict) return this.holdBack(weight, { field: conflict.name, level: "conflict" }, evidence);
    return this.policy.rulesOnly && !rule ? this.holdBack(weight, NO_RULE_PASSED, evidence) : weight;
  }

  /** The field in which the pair last weighed conflicts, if any. */
  conflict(): Field | undefined {
    return conflictBetween(this.conflicts, this.held, this.other);
  }

  /** `doubt` keeps the pair from being a match, whatever the two records say. */
  explain(a: Features, b: Features, doubt?: Doubt): Comparison {
    const evidence: Evidence[] = [];
    this.hold(a);
    let weight = this.weigh(b, -Infinity, evidence);
    if (doubt && weight > this.ceiling) weight = this.holdBack(weight, doubt, evidence);
    for (const term of evidence) term.weight = round(term.weight, 2);
    return {
      decision: this.decide(weight),
      probability: round(probabilityOf(weight), 4),
      weight: round(weight, 2),
      prior: round(this.model.prior, 2),
      evidence,
    };
  }

  private arePeople(): boolean {
    return this.model.kind === "person" && !(this.held.isOrganization && this.other.isOrganization);
  }

  /** Surname, address and phone together show one household at best, and not yet one person. */
  private allowForRelatives(sum: number, evidence?: Evidence[]): number {
    const excess = Math.max(0, this.sum.household - this.model.householdOdds);
    if (excess > 0) evidence?.push({ field: "household", level: "counted_once", weight: -excess });
    const weight = sum - excess;
    const doubt = weight > this.ceiling ? doubtAbout(this.held, this.other, this.sum, this.model) : undefined;
    return doubt ? this.holdBack(weight, doubt, evidence) : weight;
  }

  /** Keeps a pair just short of a match, with a term that says why. */
  private holdBack(weight: number, { field, level }: Doubt, evidence?: Evidence[]): number {
    evidence?.push({ field, level, weight: this.ceiling - weight });
    return this.ceiling;
  }

  private decide(weight: number): Comparison["decision"] {
    if (weight >= this.matchWeight) return "match";
    return weight >= this.possibleWeight ? "possible" : "different";
  }
}

export const createScorer = (model: Model, policy: MatchPolicy = {}) => new Scorer(model, policy);
