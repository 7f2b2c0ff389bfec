import {
  isPlaceholder,
  isPlaceholderName,
  OPTIONAL_FIELDS,
  PLACEHOLDER,
  placeholderOutcome,
} from "../fields/placeholder.js";
import { type Cell, cellOf, cellsOf, textOf } from "./cell.js";
import type { FlatRecord } from "./cleaned.js";
import type { Collection, Plan } from "./plan.js";

/** What a person with one name puts in a form that demands two. Visas use FNU and LNU: first or last name unknown. */
const FILLER = /^(?:[-.]|[FL]NU)$/;

/** A record's cells. Placeholders are flagged, and hidden from the rule sets so as to be neither tidied nor evidence. */
export function screened(record: FlatRecord, { kind, planFor }: Collection): { plan: Plan; cells: Cell[] } {
  const plan = planFor(Object.keys(record));
  const cells = plan.columns.map((column) => cellOf(column, record[column.name] ?? null));
  for (const unit of plan.units) {
    if (unit.kind === "name") screenWholeName(cellsOf(unit, cells));
  }
  for (const cell of cells) {
    const { rule } = cell.column;
    if (!rule || cell.text === "" || !isPlaceholder(rule, cell.text)) continue;
    flag(cell, OPTIONAL_FIELDS.has(rule) && rule !== kind);
  }
  return { plan, cells };
}

function screenWholeName(cells: Cell[]): void {
  const cellFor = (field: string) => cells.find((cell) => cell.column.rule === field);
  const [whole, first, last] = [cellFor("name"), cellFor("firstName"), cellFor("lastName")];
  if (whole && isPlaceholderName(whole.text)) flag(whole, false);
  if (!first || !last) return;
  if (isPlaceholderName(`${first.text} ${last.text}`)) {
    flag(first, false);
    flag(last, false);
  } else if (FILLER.test(first.text) !== FILLER.test(last.text)) {
    flag(FILLER.test(first.text) ? first : last, true);
  }
}

function flag(cell: Cell, mayBeEmpty: boolean): void {
  cell.outcome = placeholderOutcome(textOf(cell.source), mayBeEmpty);
  cell.isSetAside = true;
  cell.note = PLACEHOLDER;
  cell.text = "";
}
