import type { FieldOutcome } from "../fields/outcome.js";
import { wasSetByRule } from "../knowledge/across.js";
import type { CleanValue, Knowledge } from "../knowledge/knowledge.js";
import type { Consultation } from "../knowledge/outside/consultation.js";
import type { Binding } from "./binding.js";
import { type Cell, cellOf, isBlank, outputOf, textOf } from "./cell.js";
import { type Collection, columnOf, isOwnGroup } from "./plan.js";
import type { CleanOptions } from "./rule-sets.js";
import { keyOf } from "./spellings.js";
import { countryFor, type Draft, standardize } from "./standardize.js";

const SEVERITY: Record<FieldOutcome["status"], number> = { correct: 0, new: 1, corrected: 2, suggested: 3, invalid: 4 };

export type Refinement = {
  /** The standard fields whose values the knowledge base changed or added. Their parts must be read again. */
  changed: Set<Cell>;
  /** Required domains that the record lacks. They have an outcome, but no place in the record. */
  missing: Cell[];
};

type Context = { collection: Collection; options: CleanOptions; outside: Consultation | undefined };

/** Applies the knowledge base: each field's domain, then the rules across domains, then what is required. */
export function refine(draft: Draft, knowledge: Knowledge, context: Context): Refinement {
  const { cells } = draft;
  const changed = new Set<Cell>();
  const apply = (cell: Cell, outcome: FieldOutcome, mayOverrule = true) => {
    if (outcome.output !== outputOf(cell) && cell.column.field) changed.add(cell);
    revise(cell, outcome, mayOverrule);
  };

  for (const cell of cells) {
    const { domain } = cell.column;
    if (domain && speaksForDomain(cell))
      apply(cell, domain.apply(outputOf(cell), context.outside, context.options.dateOrder));
  }
  if (!knowledge.applyAcross && knowledge.required.length === 0) return { changed, missing: [] };

  const byDomain = cellsByDomain(cells);
  const names = new Set(cells.map(({ column }) => column.name));
  const absentCell = (name: string) => cellOf(columnOf(name, context.collection.bind(name)), null);
  const values = new Map([...byDomain].map(([name, cell]) => [name, outputOf(cell)]));
  for (const [name, outcome] of knowledge.applyAcross?.(values, valueCleaner(draft, context)) ?? []) {
    let cell = byDomain.get(name);
    if (!cell) {
      cell = absentCell(derivedName(name, names));
      byDomain.set(name, cell);
      cells.push(cell);
    }
    // Mending a composite's parts does not answer what its own domain held against the whole.
    apply(cell, outcome, isBlank(outputOf(cell)) || wasSetByRule(outcome));
  }

  const lacking = knowledge.required.filter(({ name }) => !byDomain.has(name));
  return { changed, missing: lacking.map((domain) => ({ ...absentCell(domain.name), outcome: domain.apply("") })) };
}

/** The fields that `refine` may add to a record that has these. */
export function derivedFields(fieldNames: string[], knowledge: Knowledge, { bind }: Collection): string[] {
  const names = new Set(fieldNames);
  const domains = fieldNames.flatMap((name) => domainNameOf(bind(name)) ?? []);
  return knowledge.derivableFrom(domains).map((domain) => derivedName(domain, names));
}

function derivedName(domain: string, taken: Set<string>): string {
  return taken.has(domain) ? `${domain}.derived` : domain;
}

function domainNameOf({ domain, field }: Binding): string | undefined {
  return domain?.name ?? field;
}

function valueCleaner({ findings }: Draft, { collection, options, outside }: Context): CleanValue {
  return (domain, text) => {
    if (!domain.base) return domain.apply(text, outside);
    const country = countryFor(undefined, findings) ?? collection.country;
    const cell = standardize({ [domain.name]: text }, { ...collection, country }, options).cells[0] as Cell;
    return revise(cell, domain.apply(outputOf(cell), outside), true);
  };
}

function revise(cell: Cell, outcome: FieldOutcome, mayOverrule: boolean): FieldOutcome {
  if (cell.outcome && !(mayOverrule && overrules(outcome, cell.outcome))) {
    cell.outcome = combined(cell, cell.outcome, outcome);
  } else {
    cell.outcome = outcome;
    cell.isSetAside = false;
  }
  return cell.outcome;
}

/** An empty shipping address does not fail a rule that requires an address. */
function speaksForDomain(cell: Cell): boolean {
  return cell.column.group === undefined || !isBlank(outputOf(cell));
}

/** For each domain the field that best stands for it: a filled one, and the record's own before a group's. */
function cellsByDomain(cells: Cell[]): Map<string, Cell> {
  const merit = (cell: Cell) => (isBlank(outputOf(cell)) ? 0 : 2) + (isOwnGroup(cell.column.group) ? 1 : 0);
  const byDomain = new Map<string, Cell>();
  for (const cell of cells) {
    const name = domainNameOf(cell.column);
    if (name === undefined || !speaksForDomain(cell)) continue;
    const rival = byDomain.get(name);
    if (!rival || merit(cell) > merit(rival)) byDomain.set(name, cell);
  }
  return byDomain;
}

/** Doubts about a value end when it is replaced, but not when it only gets other capitals or punctuation. */
function overrules(later: FieldOutcome, earlier: FieldOutcome): boolean {
  if (SEVERITY[earlier.status] < SEVERITY.suggested || later.output === earlier.output) return false;
  return later.output === "" || keyOf(later.output) !== keyOf(earlier.output);
}

function combined(cell: Cell, earlier: FieldOutcome, later: FieldOutcome): FieldOutcome {
  const graver = SEVERITY[later.status] > SEVERITY[earlier.status] ? later.status : earlier.status;
  const isAsTyped = graver === "corrected" && later.output === textOf(cell.source);
  return {
    output: later.output,
    status: isAsTyped ? "correct" : graver,
    confidence: Math.min(earlier.confidence, later.confidence),
    reasons: isAsTyped ? [] : [...earlier.reasons, ...later.reasons],
    suggestions: [...new Set([...earlier.suggestions, ...later.suggestions])],
  };
}
