import { type FieldOutcome, invalid, type Reason, settled } from "../fields/outcome.js";
import { compileCondition } from "./conditions.js";
import type { Composite, Condition, CrossRule } from "./document.js";
import type { CompiledDomain } from "./domain.js";
import type { CleanValue } from "./knowledge.js";
import { breach } from "./rules.js";
import { split } from "./splitting.js";

const REASONS = {
  split: { code: "composite.split", message: "This was taken from another field." },
  joined: { code: "composite.joined", message: "This was put together from other fields." },
  leftover: { code: "composite.leftover", message: "Some of this was not recognised, and is kept as typed." },
  set: { code: "rule.set", message: "A rule set this value." },
} satisfies Record<string, Reason>;

export type DomainOf = (name: string) => CompiledDomain;
export type Step = {
  run(record: RecordInProgress): void;
  /** The domains that it may give a value, in a record that has only those that `isPresent`. */
  fills(isPresent: (domain: CompiledDomain) => boolean): CompiledDomain[];
};

export function wasSetByRule({ reasons }: FieldOutcome): boolean {
  return reasons.some(({ code }) => code === REASONS.set.code);
}

/** A record's values by domain, as the steps so far have left them. */
export class RecordInProgress {
  readonly outcomes = new Map<string, FieldOutcome>();

  constructor(
    private readonly given: ReadonlyMap<string, string>,
    readonly clean: CleanValue,
  ) {}

  has({ name }: CompiledDomain): boolean {
    return this.given.has(name) || this.outcomes.has(name);
  }

  valueOf({ name }: CompiledDomain): string {
    return this.outcomes.get(name)?.output ?? this.given.get(name) ?? "";
  }

  outcomeOf(domain: CompiledDomain): FieldOutcome {
    const value = this.valueOf(domain);
    return this.outcomes.get(domain.name) ?? settled(value, value, []);
  }

  /** Records a value that came from other fields, as its own domain cleaned it. */
  derive({ name }: CompiledDomain, outcome: FieldOutcome, reason: Reason): void {
    const status = outcome.status === "correct" ? "corrected" : outcome.status;
    this.outcomes.set(name, { ...outcome, status, reasons: [reason, ...outcome.reasons] });
  }
}

function splitStep(whole: CompiledDomain, composite: Composite, parts: CompiledDomain[]): Step {
  function run(record: RecordInProgress): void {
    const text = record.valueOf(whole);
    if (text === "") return;
    const { spans, hasLeftover } = split(text, composite, parts, record.clean);
    const reasons = new Set<Reason>(hasLeftover ? [REASONS.leftover] : []);
    let fault: Reason | undefined;
    let output = "";
    let copied = 0;
    let confidence = 1;

    for (const { domain, start, end } of spans) {
      const outcome = record.clean(domain, text.slice(start, end));
      // What the caller typed in a part's own field is not replaced.
      if (record.valueOf(domain) === "") record.derive(domain, outcome, REASONS.split);
      if (outcome.status === "invalid") fault ??= outcome.reasons[0];
      // With a part cleared, the later ones would move up when the text is next split.
      if (outcome.output === "" || outcome.output === text.slice(start, end)) continue;
      for (const reason of outcome.reasons) reasons.add(reason);
      confidence = Math.min(confidence, outcome.confidence);
      output += text.slice(copied, start) + outcome.output;
      copied = end;
    }
    const outcome = fault ? invalid(text, fault) : settled(text, output + text.slice(copied), [...reasons], confidence);
    if (outcome.reasons.length > 0) record.outcomes.set(whole.name, outcome);
  }
  return { run, fills: (isPresent) => (isPresent(whole) ? parts : []) };
}

function joinStep(whole: CompiledDomain, { delimiter = " " }: Composite, parts: CompiledDomain[]): Step {
  function run(record: RecordInProgress): void {
    const values = parts.map((part) => record.valueOf(part)).filter((value) => value !== "");
    if (values.length === 0 || record.valueOf(whole) !== "") return;
    record.derive(whole, record.clean(whole, values.join(delimiter)), REASONS.joined);
  }
  return { run, fills: (isPresent) => (parts.some(isPresent) ? [whole] : []) };
}

export function compositeStep(name: string, composite: Composite, domainOf: DomainOf): Step {
  const step = composite.method === "join" ? joinStep : splitStep;
  return step(domainOf(name), composite, composite.domains.map(domainOf));
}

export function crossRuleStep(rule: CrossRule, domainOf: DomainOf): Step {
  const compile = (conditions: Record<string, Condition>, whenEmpty: boolean) =>
    Object.entries(conditions).map(([name, condition]) => {
      const domain = domainOf(name);
      return { domain, holds: compileCondition(condition, domain.definition, whenEmpty) };
    });
  const premises = compile(rule.if, false);
  const demands = compile(rule.require ?? {}, true);
  const settings = Object.entries(rule.set ?? {}).map(([name, value]) => ({ domain: domainOf(name), value }));
  const reason = { ...REASONS.set, message: rule.message ?? REASONS.set.message };

  function run(record: RecordInProgress): void {
    if (!premises.every(({ domain, holds }) => holds(record.valueOf(domain)))) return;
    for (const { domain, value } of settings) {
      const outcome = record.clean(domain, value);
      if (outcome.output !== record.valueOf(domain)) record.derive(domain, outcome, reason);
    }
    for (const { domain, holds } of demands) {
      const value = record.valueOf(domain);
      if (!holds(value)) record.outcomes.set(domain.name, breach(rule, value, record.outcomeOf(domain)));
    }
  }
  return {
    run,
    fills(isPresent) {
      const mayApply = premises.every(({ domain, holds }) => isPresent(domain) || holds(""));
      return mayApply ? settings.map(({ domain }) => domain) : [];
    },
  };
}

/** A required domain that other fields can fill is missing only if the steps before this one have not filled it. */
export function requiredStep(domain: CompiledDomain): Step {
  function run(record: RecordInProgress): void {
    if (!record.has(domain)) record.outcomes.set(domain.name, domain.apply(""));
  }
  return { run, fills: () => [] };
}
