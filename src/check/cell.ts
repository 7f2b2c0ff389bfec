import type { FieldOutcome, Reason } from "../fields/outcome.js";
import type { FieldValue } from "./cleaned.js";
import type { Column, Unit } from "./plan.js";

/** One field of one record, on its way through the check. */
export type Cell = {
  column: Column;
  source: FieldValue;
  /** What the rule sets read: the source as text, unless it was moved or set aside. */
  text: string;
  /** Undefined while nothing has checked it. */
  outcome: FieldOutcome | undefined;
  /** A placeholder or a misplaced value: it has its outcome already, and is no evidence. */
  isSetAside: boolean;
  /** Why `text` is not what was typed. */
  note: Reason | undefined;
};

export function cellOf(column: Column, source: FieldValue): Cell {
  return { column, source, text: textOf(source), outcome: undefined, isSetAside: false, note: undefined };
}

export function textOf(value: FieldValue | undefined): string {
  return typeof value === "string" ? value : String(value ?? "");
}

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** The cell's value as it stands. */
export function outputOf(cell: Cell): string {
  return cell.outcome?.output ?? cell.text;
}

/** A unit's cells, one for each standard field: of two that mean the same, the first that is filled. */
export function cellsOf(unit: Unit, cells: Cell[]): Cell[] {
  const chosen: Cell[] = [];
  for (const position of unit.positions) {
    const cell = cells[position] as Cell;
    const rivalAt = chosen.findIndex((rival) => rival.column.rule === cell.column.rule);
    if (rivalAt < 0) chosen.push(cell);
    else if (isBlank((chosen[rivalAt] as Cell).text) && !isBlank(cell.text)) chosen[rivalAt] = cell;
  }
  return chosen;
}

/** Assignment would take a key `__proto__` for the object's prototype. */
export function setMember<Value>(object: Record<string, Value>, key: string, value: Value): void {
  if (key === "__proto__")
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  else object[key] = value;
}
