import type { FieldValue } from "../../check/cleaned.js";
import { guardFormula } from "./formula-guard.js";

export type Cell = FieldValue | undefined;
export type TableFormat = "csv" | "xlsx" | "ndjson";
export type Slices<Item> = AsyncIterable<Item[]> | Iterable<Item[]>;

const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$/;

/** Streams a table whose rows come in slices. In NDJSON each row is an object with the columns as its keys. */
export async function* writeTable(
  format: TableFormat,
  columns: string[],
  slices: Slices<Cell[]>,
): AsyncGenerator<Uint8Array> {
  if (format === "xlsx") {
    const { writeXlsx } = await import("./write-xlsx.js");
    return yield* writeXlsx(columns, slices);
  }
  if (format === "csv") yield Buffer.from(csvLine(columns));
  const lineOf = format === "csv" ? csvLine : (cells: Cell[]) => ndjsonLine(objectOf(columns, cells));
  for await (const rows of slices) yield Buffer.from(rows.map(lineOf).join(""));
}

export async function* writeNdjson(slices: Slices<unknown>): AsyncGenerator<Uint8Array> {
  for await (const values of slices) yield Buffer.from(values.map(ndjsonLine).join(""));
}

export function ndjsonLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

function objectOf(columns: string[], cells: Cell[]) {
  return Object.fromEntries(columns.map((name, at) => [name, cells[at]]));
}

/** Semicolons and tabs are quoted too: a spreadsheet that splits at them could otherwise find a formula after one. */
export function csvLine(cells: Cell[]): string {
  const texts = cells.map((cell) => {
    if (typeof cell !== "string") return String(cell ?? "");
    const text = guardFormula(cell);
    return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${texts.join(",") || '""'}\n`;
}
