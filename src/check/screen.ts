import {
  isPlaceholder,
  isPlaceholderName,
  OPTIONAL_FIELDS,
  PLACEHOLDER,
  placeholderOutcome,
} from "../fields/placeholder.js";
import type { CollectionKind } from "../match/identity.js";
import { type Cell, cellsOf, textOf } from "./cell.js";
import type { Plan } from "./plan.js";

/** Flags placeholders, and hides them from the rule sets so that they are neither tidied nor taken for evidence. */
export function screenPlaceholders(plan: Plan, cells: Cell[], kind: CollectionKind): void {
  for (const unit of plan.units) {
    if (unit.kind === "name") screenWholeName(cellsOf(unit, cells));
  }
  for (const cell of cells) {
    const { rule } = cell.column;
    if (!rule || cell.text === "" || !isPlaceholder(rule, cell.text)) continue;
    flag(cell, OPTIONAL_FIELDS.has(rule) && rule !== kind);
  }
}

function screenWholeName(cells: Cell[]): void {
  const cellFor = (field: string) => cells.find((cell) => cell.column.rule === field);
  const [whole, first, last] = [cellFor("name"), cellFor("firstName"), cellFor("lastName")];
  if (whole && isPlaceholderName(whole.text)) flag(whole, false);
  if (first && last && isPlaceholderName(`${first.text} ${last.text}`)) {
    flag(first, false);
    flag(last, false);
  }
}

function flag(cell: Cell, mayBeEmpty: boolean): void {
  cell.outcome = placeholderOutcome(textOf(cell.source), mayBeEmpty);
  cell.isSetAside = true;
  cell.note = PLACEHOLDER;
  cell.text = "";
}
