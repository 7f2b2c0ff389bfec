import { standardizeEmail } from "../fields/email/standardize-email.js";
import { invalid, type Reason } from "../fields/outcome.js";
import { standardizePhone } from "../fields/phone/standardize-phone.js";
import type { StandardField } from "../fields/standard-fields.js";
import { type Cell, isBlank } from "./cell.js";

/** The kinds of value that can be told for certain by their look. */
type Stray = "email" | "phone";

const MOVED: Reason = { code: "value.moved", message: "A value in the wrong field was moved to the right one." };
const MISPLACED: Record<Stray, Reason> = {
  email: { code: "value.misplaced", message: "This is an email address, which belongs in another field." },
  phone: { code: "value.misplaced", message: "This is a phone number, which belongs in another field." },
};

const PHONE_SHAPE = /^[\s+(]*\d[-\d\s().]{8,22}$/;
const PHONE_PUNCTUATION = /^\s*[+(]|\d{3}[-. ]\d{3}[-. ]\d{4}/;
/** Long numbers that these fields hold can be valid phone numbers by chance. */
const NUMERIC_FIELDS: ReadonlySet<StandardField> = new Set(["phone", "postalCode", "birthDate", "taxId"]);

/** Moves an email address or phone number to its own field if that is free, and otherwise flags it where it is. */
export function moveMisplaced(cells: Cell[], country: string): void {
  let strays: Map<Cell, Stray> | undefined;
  for (const cell of cells) {
    const stray = cell.column.field && strayIn(cell.text, cell.column.field, country);
    if (!stray) continue;
    strays ??= new Map();
    strays.set(cell, stray);
  }
  if (!strays) return;

  const typed = new Map([...strays.keys()].map((cell) => [cell, cell.text]));
  const free = freeCells(cells, strays);
  const moves = new Map<Cell, Cell>();
  for (const [cell, stray] of strays) {
    const home = free.get(slotOf(cell, stray));
    free.delete(slotOf(cell, stray));
    if (home) moves.set(cell, home);
  }
  for (const [cell, stray] of strays) {
    const home = moves.get(cell);
    // A home that holds a stray itself is free only if the two change places.
    if (home && (!strays.has(home) || moves.get(home) === cell)) continue;
    moves.delete(cell);
    cell.outcome = invalid(cell.text, MISPLACED[stray]);
    cell.isSetAside = true;
  }
  for (const cell of strays.keys()) cell.text = "";
  for (const [cell, home] of moves) {
    home.text = typed.get(cell) ?? "";
    cell.note = MOVED;
    home.note = MOVED;
  }
}

function strayIn(text: string, field: StandardField, country: string): Stray | undefined {
  if (field !== "email" && text.includes("@") && !text.includes("<") && standardizeEmail(text).parsed) return "email";
  if (NUMERIC_FIELDS.has(field) || !PHONE_SHAPE.test(text)) return undefined;
  const couldBeNothingElse = field === "email" || PHONE_PUNCTUATION.test(text);
  return couldBeNothingElse && standardizePhone(text, country).parsed ? "phone" : undefined;
}

function freeCells(cells: Cell[], strays: Map<Cell, Stray>): Map<string, Cell> {
  const free = cells.filter((cell) => !cell.isSetAside && (isBlank(cell.text) || strays.has(cell)));
  return new Map(free.reverse().map((cell) => [slotOf(cell, cell.column.field), cell]));
}

function slotOf(cell: Cell, field: StandardField | undefined): string {
  return `${cell.column.group ?? ""}.${field}`;
}
