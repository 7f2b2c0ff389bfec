import { columnField } from "./compare/columns.js";
import { type Field, firstLevel, isCompared } from "./compare/field.js";
import { FIELDS } from "./compare/fields.js";
import { type Comparison, type Evidence, probabilityOf, weightOf } from "./comparison.js";
import { conflictBetween } from "./conflicts.js";
import { Frequencies, valueId } from "./frequencies.js";
import type { Features } from "./master-view.js";
import type { Model } from "./model.js";
import { DEFAULT_CUT_OFFS, type MatchPolicy } from "./policy.js";
import { Profile } from "./profile.js";
import { type CompiledRule, compileRule, fieldsNamed } from "./rules.js";
import { hashText } from "./text/span.js";

type Term = { field: Field; salt: number; m: number[]; weights: number[]; isHousehold: boolean };

/** The odds, in bits, that two records of one household are one person. */
const HOUSEHOLD_ODDS = 1.5;
/** How far below the match cut-off a pair is held. */
const HELD_BACK = 1;

const round = (value: number, digits: number) => Math.round(value * 10 ** digits) / 10 ** digits;

export function fieldsOf(model: Model, policy: MatchPolicy): Field[] {
  const ignored = new Set(policy.ignore?.flatMap((name) => fieldsNamed(name, model.kind).map((field) => field.name)));
  const columns =
    policy.unknownColumns === false ? [] : model.columns.map(({ name, comparison }) => columnField(name, comparison));
  return [...FIELDS[model.kind], ...columns].filter(({ name }) => !ignored.has(name));
}

export class Scorer {
  readonly matchWeight: number;
  readonly possibleWeight: number;
  readonly fields: readonly Field[];
  private readonly frequencies: Frequencies;
  private readonly terms: Term[];
  private readonly rules: CompiledRule[];
  private readonly left: Profile;
  private readonly right: Profile;

  constructor(
    readonly model: Model,
    private readonly policy: MatchPolicy,
  ) {
    this.matchWeight = weightOf(policy.match ?? DEFAULT_CUT_OFFS.match);
    this.possibleWeight = Math.min(this.matchWeight, weightOf(policy.possible ?? DEFAULT_CUT_OFFS.possible));
    this.frequencies = new Frequencies(model.frequencies);
    this.fields = fieldsOf(model, policy);
    this.terms = this.fields.map((field) => {
      const shares = field.levels.map((level) => model.weights[field.name]?.[level.id] ?? level);
      return {
        field,
        salt: hashText(field.name),
        m: shares.map(({ m }) => m),
        weights: shares.map(({ m, u }) => Math.log2(m / u)),
        isHousehold: field.traits.includes("household"),
      };
    });
    this.rules = (policy.rules ?? []).map((rule) => compileRule(rule, model.kind));
    this.left = new Profile(this.frequencies);
    this.right = new Profile(this.frequencies);
  }

  /** log2 of the odds that two records are one entity. `evidence`, if given, receives each term of the sum. */
  weigh(first: Features, second: Features, evidence?: Evidence[]): number {
    const a = this.left.load(first);
    const b = this.right.load(second);
    let weight = this.model.prior;
    let household = this.model.prior;
    for (const { field, salt, m, weights, isHousehold } of this.terms) {
      if (!isCompared(field, a, b)) continue;
      const index = firstLevel(field, a, b);
      const level = field.levels[index];
      if (level === undefined) continue;
      const term = level.value
        ? Math.log2((m[index] ?? 0) / this.frequencies.share(valueId(salt, level.value(a, b)), level.u))
        : (weights[index] ?? 0);
      evidence?.push({ field: field.name, level: level.id, weight: term });
      weight += term;
      if (isHousehold) household += term;
    }
    if (a.isPerson && b.isPerson && household > HOUSEHOLD_ODDS) {
      evidence?.push({ field: "household", level: "counted_once", weight: HOUSEHOLD_ODDS - household });
      weight += HOUSEHOLD_ODDS - household;
    }
    const ceiling = this.matchWeight - HELD_BACK;
    const rule = this.rules.find(({ passes }) => passes(a, b));
    if (rule) {
      const lift = Math.max(0, this.matchWeight + HELD_BACK - weight);
      evidence?.push({ field: "rule", level: rule.name, weight: lift });
      weight += lift;
    } else if (this.policy.rulesOnly && weight > ceiling) {
      evidence?.push({ field: "rule", level: "none_passed", weight: ceiling - weight });
      weight = ceiling;
    }
    const conflict = weight > ceiling ? conflictBetween(a, b) : undefined;
    if (conflict) {
      evidence?.push({ field: conflict.name, level: "conflict", weight: ceiling - weight });
      weight = ceiling;
    }
    return weight;
  }

  /** `holdBack` names what keeps the pair from being a match, whatever the two records say. */
  explain(a: Features, b: Features, holdBack?: Omit<Evidence, "weight">): Comparison {
    const evidence: Evidence[] = [];
    let weight = this.weigh(a, b, evidence);
    if (holdBack && weight >= this.matchWeight) {
      evidence.push({ ...holdBack, weight: this.matchWeight - HELD_BACK - weight });
      weight = this.matchWeight - HELD_BACK;
    }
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
