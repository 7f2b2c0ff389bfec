import type { ParsedAddress } from "../fields/address/parsed-address.js";
import { type FieldOutcome, type Reason, settled } from "../fields/outcome.js";
import type { FieldValues, StandardField } from "../fields/standard-fields.js";
import { promptOf, settle } from "./answers.js";
import { type Cell, cellOf, cellsOf, isBlank, textOf } from "./cell.js";
import type { FlatRecord, Prompt } from "./cleaned.js";
import { moveMisplaced } from "./misplaced.js";
import { type Collection, columnOf, isOwnGroup, type Unit } from "./plan.js";
import { type CleanOptions, type Reading, RULE_SETS } from "./rule-sets.js";
import { screened } from "./screen.js";

export type Finding = { unit: Unit; cells: Cell[]; reading: Reading };

/** A record after the built-in rule sets. */
export type Draft = { cells: Cell[]; findings: Finding[]; prompts: Prompt[] };

const ANSWERED: Reason = { code: "value.answered", message: "This is the answer that was chosen." };
const BLANKED: Reason = { code: "value.blank", message: "The field held only spaces." };

export function standardize(record: FlatRecord, collection: Collection, options: CleanOptions): Draft {
  const { plan, cells } = screened(record, collection);
  moveMisplaced(cells, collection.country);

  const draft: Draft = { cells, findings: [], prompts: [] };
  for (const unit of plan.units) standardizeUnit(unit, draft, collection, options);
  for (const cell of cells) {
    if (cell.column.rule && !cell.outcome && isBlank(cell.text)) cell.outcome = blankOutcome(cell);
  }
  return draft;
}

function standardizeUnit(unit: Unit, draft: Draft, collection: Collection, options: CleanOptions): void {
  const cells = cellsOf(unit, draft.cells);
  if (cells.every((cell) => isBlank(cell.text))) return;
  const input: FieldValues = {};
  for (const cell of cells) input[ruleOf(cell)] = cell.text;

  const context = {
    collectionKind: collection.kind,
    country: countryFor(unit.group, draft.findings) ?? collection.country,
    fieldKey: cells[0]?.column.key ?? "",
    options,
  };
  const { reading, open, chosen } = settle(RULE_SETS[unit.kind], input, context, unit.promptPrefix);
  const nameOf = (field: StandardField) =>
    cells.find((cell) => ruleOf(cell) === field)?.column.name ?? (unit.group ? `${unit.group}.${field}` : field);

  for (const field of chosen ? (Object.keys(chosen) as StandardField[]) : []) {
    const name = nameOf(field);
    if (unit.borrowed || draft.cells.some((cell) => cell.column.name === name)) continue;
    const added = cellOf(columnOf(name, collection.bind(name)), null);
    cells.push(added);
    draft.cells.push(added);
  }
  for (const cell of cells) {
    const field = ruleOf(cell);
    const outcome = reading.fields[field];
    if (!outcome) continue;
    // A value worked out from the other fields replaces a placeholder, but never a value that is only misplaced.
    if (cell.isSetAside && (outcome.output === "" || !cell.note)) continue;
    cell.isSetAside = false;
    const wasAnswered = chosen?.[field] !== undefined && chosen[field] !== cell.text;
    cell.outcome = sinceSource(cell, outcome, wasAnswered ? ANSWERED : cell.note);
  }
  for (const question of open) draft.prompts.push(promptOf(question, nameOf));
  draft.findings.push({ unit, cells, reading });
}

function ruleOf(cell: Cell): StandardField {
  return cell.column.rule as StandardField;
}

/** The country of the group's own address, or else of the record's. */
export function countryFor(group: string | undefined, findings: Finding[]): string | undefined {
  let own: string | undefined;
  for (const { unit, reading } of findings) {
    // The plan puts the record's addresses before everything else.
    if (unit.kind !== "address" || unit.borrowed) break;
    const { country } = reading.parsed as ParsedAddress;
    if (unit.group === group) return country;
    if (isOwnGroup(unit.group)) own ??= country;
  }
  return own;
}

/** A rule set judges the text that it was given. Where that is not what was typed, the outcome must say so. */
function sinceSource(cell: Cell, outcome: FieldOutcome, note: Reason | undefined): FieldOutcome {
  if (!note || outcome.output === textOf(cell.source)) return outcome;
  const status = outcome.status === "correct" ? "corrected" : outcome.status;
  return { ...outcome, status, reasons: [note, ...outcome.reasons] };
}

function blankOutcome({ source, note }: Cell): FieldOutcome {
  const typed = textOf(source);
  return settled(typed, "", typed === "" ? [] : [note ?? BLANKED]);
}
