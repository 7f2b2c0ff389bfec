import { Problem } from "../../problem.js";
import type { Fault } from "./row.js";

/** A row of a CSV file or a sheet, before it has column names. Only CSV rows have a `text`. */
export type CellRow = { line: number; cells: string[]; text?: string; fault?: Fault };

export type HeaderOptions = {
  /** The line that holds the column names, where it is not found unaided. */
  headerRow?: number;
  isKnownColumn: (name: string) => boolean;
};

/** How many filled rows at the top of a file are searched for its header. */
export const HEAD_ROWS = 40;
const HEAD_COLUMNS = 200;
/** Most rows at the top may be export details, and a few may be broken. */
const UPPER_QUARTILE = 0.75;
const EMAIL_PHONE_OR_DATE = /\S@\w[\w-]*\.\w|\d{3}\D{0,2}\d{3}\D?\d{4}|\d[-/.]\d\d?[-/.]\d\d/;

export function isFilled({ cells, fault }: CellRow): boolean {
  return fault !== undefined || cells.some((cell) => cell !== "");
}

export function knownColumnsIn({ cells }: CellRow, { isKnownColumn }: HeaderOptions): number {
  return new Set(cells.slice(0, HEAD_COLUMNS).filter(isKnownColumn)).size;
}

/** The row of column names among a file's first filled rows: below any title, export details or group names. */
export function findHeader(head: CellRow[], options: HeaderOptions): CellRow | undefined {
  if (options.headerRow !== undefined) return head.find(({ line }) => line === options.headerRow);

  const shapes = head.map((row, index) => ({
    row,
    names: new Set(row.cells.filter((cell) => cell !== "")).size,
    known: knownColumnsIn(row, options),
    extent: row.cells.findLastIndex((cell) => cell !== "") + 1,
    emptyLinesAbove: row.line - index,
  }));
  const widths = shapes.map(({ names }) => names).sort((a, b) => a - b);
  const tableWidth = widths[Math.floor(widths.length * UPPER_QUARTILE)] ?? 0;
  const candidates = shapes.filter(
    ({ names, known, extent }) => names > tableWidth / 2 || known > 1 || (known > 0 && extent >= tableWidth),
  );
  if (candidates.length === 0) return undefined;
  return candidates.reduce((best, later) => (displaces(later, best, tableWidth) ? later : best)).row;
}

type Shape = { names: number; known: number; extent: number; emptyLinesAbove: number };

/** A value such as "phone" must not make a data row the header, so a later row must also stand out by its shape. */
function displaces(later: Shape, earlier: Shape, tableWidth: number): boolean {
  const isApart = later.emptyLinesAbove > earlier.emptyLinesAbove;
  const looksLikeNames = later.known > 1 || later.known * 2 >= later.names;
  if (later.known > earlier.known && looksLikeNames) return isApart || later.names > earlier.names;
  return earlier.known === 0 && isApart && earlier.extent < tableWidth && later.extent >= tableWidth;
}

/** Taking a record for the header would lose it, and leave every column unchecked. */
export function refuseIfData(header: CellRow, options: HeaderOptions): void {
  if (options.headerRow !== undefined || knownColumnsIn(header, options) > 0) return;
  const value = header.cells.find((cell) => EMAIL_PHONE_OR_DATE.test(cell));
  if (value === undefined) return;
  throw new Problem(
    "unreadable-file",
    `The file seems to have no header: line ${header.line} holds "${value.slice(0, 80)}". ` +
      "Add a row of column names, or give its line with the headerRow option.",
  );
}

/** Hands out column names, each once. */
export class ColumnNames {
  private readonly taken: Set<string>;
  private readonly uses = new Map<string, number>();

  constructor(typed: string[]) {
    this.taken = new Set(typed);
  }

  /** The name itself at its first use, then `name_2`, `name_3`. */
  claim(name: string): string {
    let use = (this.uses.get(name) ?? 0) + 1;
    while (use > 1 && this.taken.has(`${name}_${use}`)) use += 1;
    const unique = use === 1 ? name : `${name}_${use}`;
    this.uses.set(name, use);
    this.taken.add(unique);
    return unique;
  }
}
