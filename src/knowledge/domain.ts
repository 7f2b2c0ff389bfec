import type { DateOrder } from "../fields/date/date-readings.js";
import { type FieldOutcome, invalid, type Reason, settled, suggested } from "../fields/outcome.js";
import { caselessKey, tidy } from "./comparison-key.js";
import { compileCondition } from "./conditions.js";
import type { DomainDefinition, Rule } from "./document.js";
import type { Domain } from "./knowledge.js";
import { type KnownValue, type KnownValues, knownValuesOf } from "./known-values.js";
import type { Consultation } from "./outside/consultation.js";
import { withFinding } from "./outside/findings.js";
import { breach, isEnabled } from "./rules.js";
import { compileTerms } from "./terms.js";
import { applyCasing, dateOrderOf, formatAsType } from "./value-types.js";

const SUGGEST_FROM = 0.7;
const CORRECT_FROM_IF_CLOSED = 0.8;
/** An open domain expects values that it has not met: Dayton is no misspelling of Daytona. */
const CORRECT_FROM_IF_OPEN = 0.9;
const NEW_VALUE_CONFIDENCE = 0.5;

const REASONS = {
  tidied: { code: "value.tidied", message: "Extra spaces were removed." },
  cleared: { code: "value.null", message: "This stands for no value, so it was cleared." },
  term: { code: "value.term", message: "A term was replaced by its standard form." },
  formatted: { code: "value.formatted", message: "This was written in the standard format." },
  synonym: { code: "value.synonym", message: "This was replaced by its standard name." },
  mistake: { code: "value.known_error", message: "A known mistake was corrected." },
  spelling: { code: "value.spelling", message: "The spelling was corrected." },
  similar: { code: "value.similar", message: "This is close to a known value." },
  unknown: { code: "value.new", message: "This value has not been seen before." },
  refused: { code: "value.invalid", message: "This value is not allowed." },
  unlisted: { code: "value.unlisted", message: "This is not one of the allowed values." },
} satisfies Record<string, Reason>;

/** One value on its way through a domain, with the reason for each change so far. */
class Progress {
  readonly reasons: Reason[] = [];
  text: string;

  constructor(readonly source: string) {
    this.text = source;
  }

  change(text: string, reason: Reason): void {
    if (text !== this.text && !this.reasons.includes(reason)) this.reasons.push(reason);
    this.text = text;
  }

  settle(confidence?: number): FieldOutcome {
    return settled(this.source, this.text, this.text === this.source ? [] : this.reasons, confidence);
  }
}

export class CompiledDomain implements Domain {
  readonly base: Domain["base"];
  /** Whether its type or a pattern can pick its value out of a longer text. */
  readonly hasShape: boolean;
  private known?: KnownValues;
  private readonly correctFrom: number;
  private readonly nulls: Set<string>;
  private readonly replaceTerms?: (text: string) => string;
  private readonly rules: { rule: Rule; holds: (value: string) => boolean }[];

  constructor(
    readonly name: string,
    readonly definition: DomainDefinition,
  ) {
    this.base = definition.base;
    this.correctFrom =
      definition.spelling?.correctFrom ?? (definition.closed ? CORRECT_FROM_IF_CLOSED : CORRECT_FROM_IF_OPEN);
    this.nulls = new Set(definition.nulls?.map(caselessKey));
    this.replaceTerms = definition.terms && compileTerms(definition.terms);
    this.rules = (definition.rules ?? [])
      .filter(isEnabled)
      .map((rule) => ({ rule, holds: compileCondition(rule, definition, true) }));
    this.hasShape =
      (definition.type ?? "string") !== "string" ||
      this.rules.some(({ rule }) => rule.severity !== "warning" && (rule.mask ?? rule.matches) !== undefined);
  }

  /** Indexed when first needed, since a publish and many a pass only ask which domains there are. */
  get values(): KnownValues {
    this.known ??= knownValuesOf(this.definition);
    return this.known;
  }

  get takesFileOrder(): boolean {
    return this.definition.type === "date" && dateOrderOf(this.definition) === undefined;
  }

  get listsValues(): boolean {
    return this.definition.closed === true || this.values.listsCorrectValues;
  }

  apply(value: string, outside?: Consultation, fileOrder?: DateOrder): FieldOutcome {
    let outcome = this.standardize(new Progress(value), fileOrder);
    if (outcome.status === "invalid") return outcome;
    if (outside && outcome.output !== "" && !this.lists(outcome.output)) {
      outcome = withFinding(value, outcome, outside.about(this.name, outcome.output), this.correctFrom);
    }
    const { output } = outcome;
    for (const { rule, holds } of this.rules) {
      if (!holds(output)) outcome = breach(rule, value, outcome);
    }
    return outcome;
  }

  lists(value: string): boolean {
    return this.values.find(value) !== undefined || this.nulls.has(caselessKey(value));
  }

  private standardize(progress: Progress, fileOrder?: DateOrder): FieldOutcome {
    progress.change(tidy(progress.source), REASONS.tidied);
    if (this.nulls.size > 0 && this.nulls.has(caselessKey(progress.text))) progress.change("", REASONS.cleared);
    if (progress.text === "") return progress.settle();

    // A listed value outranks the terms inside it: St. Louis does not become Street Louis.
    let known = this.values.find(progress.text);
    if (!known && this.replaceTerms) {
      progress.change(this.replaceTerms(progress.text), REASONS.term);
      if (progress.text === "") return progress.settle();
      known = this.values.find(progress.text);
    }
    if (known) return this.asKnown(progress, known);

    const formatted = formatAsType(progress.text, this.definition, fileOrder);
    if (typeof formatted !== "string") return invalid(progress.source, formatted.reason, formatted.suggestions);
    progress.change(applyCasing(formatted, this.definition.casing), REASONS.formatted);
    return this.listsValues ? this.asUnknown(progress) : progress.settle();
  }

  private asKnown(progress: Progress, { kind, leading }: KnownValue): FieldOutcome {
    if (leading === null) return invalid(progress.source, REASONS.refused);
    const reason = kind === "correct" ? REASONS.formatted : kind === "synonym" ? REASONS.synonym : REASONS.mistake;
    progress.change(this.written(leading), reason);
    return progress.settle();
  }

  private asUnknown(progress: Progress): FieldOutcome {
    const { closed, spelling = {}, type = "string" } = this.definition;
    const { correctFrom } = this;
    const suggestFrom = spelling.suggestFrom ?? Math.min(SUGGEST_FROM, correctFrom);
    const isSpelled = type === "string" && spelling.enabled !== false;
    const { candidates, isSlip } = isSpelled ? this.values.spell(progress.text, suggestFrom) : NOTHING_NEAR;

    const [best] = candidates;
    if (best?.meaning && isSlip && best.confidence >= correctFrom) {
      progress.change(this.written(best.meaning), REASONS.spelling);
      return progress.settle(best.confidence);
    }
    const suggestions = candidates.flatMap(({ meaning }) => (meaning === null ? [] : [this.written(meaning)]));
    if (closed) return invalid(progress.source, REASONS.unlisted, suggestions);
    if (best && suggestions.length > 0) {
      return suggested(progress.text, suggestions, [...progress.reasons, REASONS.similar], best.confidence);
    }
    const reasons = [...progress.reasons, REASONS.unknown];
    return { output: progress.text, status: "new", confidence: NEW_VALUE_CONFIDENCE, reasons, suggestions };
  }

  /** A listed value in the domain's format. Its own capitals (USA, McAllen) are better than title casing's. */
  private written(leading: string): string {
    const { casing } = this.definition;
    const formatted = formatAsType(tidy(leading), this.definition);
    return applyCasing(typeof formatted === "string" ? formatted : leading, casing === "title" ? undefined : casing);
  }
}

const NOTHING_NEAR = { candidates: [], isSlip: false };
