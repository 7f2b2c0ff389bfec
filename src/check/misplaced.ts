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

  const homes = homesFor(strays, cells);
  const moves = [...homes].map(([cell, home]) => ({ cell, home, text: cell.text }));
  for (const [cell, stray] of strays) {
    if (!homes.has(cell)) {
      cell.outcome = invalid(cell.text, MISPLACED[stray]);
      cell.isSetAside = true;
    }
    cell.text = "";
  }
  for (const { cell, home, text } of moves) {
    home.text = text;
    home.note = MOVED;
    cell.note = MOVED;
  }
}

function strayIn(text: string, field: StandardField, country: string): Stray | undefined {
  if (field !== "email" && text.includes("@") && !text.includes("<") && standardizeEmail(text).parsed) return "email";
  if (NUMERIC_FIELDS.has(field) || !PHONE_SHAPE.test(text)) return undefined;
  const couldBeNothingElse = field === "email" || PHONE_PUNCTUATION.test(text);
  return couldBeNothingElse && standardizePhone(text, country).parsed ? "phone" : undefined;
}

/** A stray's home is an empty field of its kind in its group, or one whose own stray is leaving. */
function homesFor(strays: Map<Cell, Stray>, cells: Cell[]): Map<Cell, Cell> {
  const blank = cells.filter((cell) => !cell.isSetAside && isBlank(cell.text));
  const free = new Map<string, Cell[]>();
  for (const cell of [...blank, ...strays.keys()].reverse()) {
    const slot = slotOf(cell, cell.column.field);
    const inSlot = free.get(slot) ?? [];
    inSlot.push(cell);
    free.set(slot, inSlot);
  }

  const homes = new Map<Cell, Cell>();
  for (const [cell, stray] of strays) {
    const home = free.get(slotOf(cell, stray))?.pop();
    if (home) homes.set(cell, home);
  }
  const comers = new Map([...homes].map(([cell, home]) => [home, cell]));
  for (const staying of [...strays.keys()].filter((cell) => !homes.has(cell))) {
    for (let blocked = comers.get(staying); blocked; blocked = comers.get(blocked)) homes.delete(blocked);
  }
  return homes;
}

function slotOf(cell: Cell, field: StandardField | undefined): string {
  return `${cell.column.group ?? ""}.${field}`;
}
