import type { FlatRecord } from "../../check/cleaned.js";
import { MOST_FIELDS } from "../../check/record-limits.js";
import { Problem } from "../../problem.js";
import {
  type CellRow,
  ColumnNames,
  findHeader,
  HEAD_ROWS,
  type HeaderOptions,
  isFilled,
  refuseIfData,
} from "./header.js";
import { peek } from "./peek.js";
import { type Fault, faultOf, type Row, type RowFile } from "./row.js";

const TOTALS_LABEL = /^(?:grand )?(?:totals?|sum):?$/i;
const AMOUNT = /^[^\p{L}]*$/u;
const UNIT = /^(?:\(.*\)|\[.*\]|[-%$€£]|kg|lbs?|cm|km|USD|EUR|GBP|years?|days?)$/;

/** The first filled rows of a table, and all its filled rows again. */
export async function headOf(cells: AsyncIterable<CellRow[]>, { headerRow = 1 }: HeaderOptions) {
  async function* filled() {
    for await (const slice of cells) {
      const rows = slice.filter((row) => row.line >= headerRow && isFilled(row));
      if (rows.length > 0) yield rows;
    }
  }
  const { head, all } = await peek(filled(), (slices) => slices.flat().length >= HEAD_ROWS);
  return { head: head.flat().slice(0, HEAD_ROWS), all };
}

/** Finds the header of a CSV file or a sheet, and makes records of the rows below it. */
export async function tableRows(cells: AsyncIterable<CellRow[]>, options: HeaderOptions): Promise<RowFile> {
  const { head, all } = await headOf(cells, options);
  try {
    const header = findHeader(head, options);
    const broken = head.find(({ fault, line }) => fault && line <= (header?.line ?? line))?.fault;
    if (!header || header.fault || (broken && !header.cells.some(options.isKnownColumn))) {
      const cause = broken?.message ?? (options.headerRow ? `Line ${options.headerRow} is empty.` : "It is empty.");
      throw new Problem("unreadable-file", `The file has no row of column names. ${cause}`);
    }
    refuseIfData(header, options);
    const table = new Table(header, head);
    if (table.columns.length > MOST_FIELDS) {
      throw new Problem("too-large", `Line ${header.line} names more than the limit of ${MOST_FIELDS} columns.`);
    }
    return { columns: table.columns, notes: table.notes, rows: table.rowsOf(all) };
  } catch (error) {
    await all.return?.();
    throw error;
  }
}

class Table {
  readonly columns: string[];
  readonly notes: string[] = [];
  private readonly names: ColumnNames;
  /** By position; a column with no header has no name until a value turns up in it. */
  private readonly nameAt: (string | undefined)[];
  private readonly lastHeaderLine: number;
  private readonly fewestCells: number;
  private readonly mostCells: number;
  private readonly blank: FlatRecord;
  private count = 0;

  constructor(
    private readonly header: CellRow,
    head: CellRow[],
  ) {
    const below = head.filter(({ line, fault }) => line > header.line && !fault);
    const units = below[0]?.cells.every((cell) => cell === "" || UNIT.test(cell)) ? below[0] : undefined;
    this.lastHeaderLine = (units ?? header).line;
    if (head[0] !== header) this.notes.push(`The column names are on line ${header.line}; what is above was skipped.`);
    if (units) this.notes.push(`Line ${units.line} holds units, and was skipped.`);

    this.names = new ColumnNames(header.cells);
    this.nameAt = header.cells.map((typed, at) => {
      if (typed !== "") return this.claim(typed.replace(/\s+/g, " "), at);
      return below.some(({ cells }) => cells[at]) ? this.names.claim(`column_${at + 1}`) : undefined;
    });
    this.columns = this.nameAt.filter((name) => name !== undefined);
    // Copying a record that has every key is fast, and makes `__proto__` a field like any other.
    this.blank = Object.fromEntries(this.columns.map((name) => [name, ""]));

    const width = header.cells.length;
    const endsWithSeparator = below.every(({ cells }) => cells.length === width + 1 && cells[width] === "");
    this.fewestCells = this.nameAt.findLastIndex((name) => name !== undefined) + 1;
    this.mostCells = endsWithSeparator ? width + 1 : width;
  }

  async *rowsOf(slices: AsyncIterable<CellRow[]>): AsyncGenerator<Row[]> {
    // Only the last row can be the totals, so each slice's last waits for the next.
    let last: CellRow | undefined;
    for await (const slice of slices) {
      const rows: Row[] = [];
      for (const next of slice) {
        if (next.line <= this.lastHeaderLine || this.repeatsHeader(next)) continue;
        if (last) rows.push(this.rowOf(last, last.fault ?? this.widthFault(last)));
        last = next;
      }
      if (rows.length > 0) yield rows;
    }
    if (last) yield [this.rowOf(last, last.fault ?? totalsFault(last) ?? this.widthFault(last))];
  }

  private claim(typed: string, at: number): string {
    const name = this.names.claim(typed);
    if (name !== typed) this.notes.push(`The header "${typed}" is repeated; column ${at + 1} is read as "${name}".`);
    return name;
  }

  /** As where two exports were joined. */
  private repeatsHeader({ cells }: CellRow): boolean {
    return cells.length > 1 && this.header.cells.every((name, at) => name === cells[at]);
  }

  /** With a separator too many or too few, nobody can tell which value belongs to which column. */
  private widthFault({ line, cells, text }: CellRow): Fault | undefined {
    if (text === undefined || (cells.length >= this.fewestCells && cells.length <= this.mostCells)) return undefined;
    const advice = cells.length > this.mostCells ? "Quote a value that holds the separator." : "Some are missing.";
    const message = `Line ${line} has ${cells.length} cells, but the header has ${this.header.cells.length}. ${advice}`;
    return faultOf("row.cell_count", message, text);
  }

  private rowOf({ line, cells }: CellRow, fault: Fault | undefined): Row {
    this.count += 1;
    if (fault) return { row: this.count, line, fault };
    const record = { ...this.blank };
    for (let at = 0; at < cells.length; at += 1) {
      const cell = cells[at];
      if (!cell) continue;
      const name = this.nameAt[at] ?? this.names.claim(`column_${at + 1}`);
      this.nameAt[at] = name;
      record[name] = cell;
    }
    return { row: this.count, line, record };
  }
}

function totalsFault({ line, cells, text }: CellRow): Fault | undefined {
  const [label = "", ...amounts] = cells.filter((cell) => cell !== "");
  if (!TOTALS_LABEL.test(label) || amounts.length === 0 || !amounts.every((cell) => AMOUNT.test(cell)))
    return undefined;
  return faultOf("row.totals", `Line ${line} is a row of totals, not a record.`, text ?? cells.join(","));
}
