import { randomUUID } from "node:crypto";
import type { FieldValue, FlatRecord } from "../check/cleaned.js";
import type { Cleaner } from "../check/cleaner.js";
import { MOST_FIELDS, recordFault } from "../check/record-limits.js";
import type { DateOrder } from "../fields/date/date-readings.js";
import { RecordId } from "../master/ids.js";
import { Problem } from "../problem.js";
import { DateTally } from "./date-tally.js";
import { type Fault, faultOf, type RecordRow, type Row } from "./formats/row.js";
import { SeenIds } from "./seen-ids.js";

/** What a spreadsheet makes of a long number, once its last digits are gone. */
const ROUNDED_NUMBER = /^\d(?:[.,]\d+)?E\+\d\d$/i;

/** A row ready to be checked: its id is apart from its record. With an `error` it is rejected unchecked. */
export type BatchRow = { row: number; id?: string; record: FlatRecord; error?: Fault & { line: number } };

/** What is known of a file once all of it has been read. */
export type FileFacts = {
  rows: number;
  /** Rows with an `error`. */
  unreadable: number;
  /** In order of first appearance. A column that is not `checked` passes through. */
  columns: { name: string; role: "id" | "checked" | "unchecked" }[];
  /** The fields that the knowledge base may add to these rows. */
  derived?: string[];
  /** As given, or as the file's dates prove. */
  dateOrder?: DateOrder;
  notes: string[];
};

export type SurveyOptions = {
  idColumn?: string;
  dateOrder?: DateOrder;
  bindingOf: Cleaner["bindingOf"];
  derivedFields: Cleaner["derivedFields"];
  /** Makes up an id for each row that has none, so that it keeps the same one however often an import resumes. */
  needsIds?: boolean;
};

/** Sees every row once, in order: takes out its id, notices repeats, and gathers what only a whole column can tell. */
export class Survey {
  private readonly roles = new Map<string, FileFacts["columns"][number]["role"]>();
  private readonly idColumns: string[] = [];
  private readonly dates: DateTally[] = [];
  private readonly ids = new SeenIds();
  private rows = 0;
  private unreadable = 0;

  constructor(private readonly options: SurveyOptions) {}

  /** Takes the header, where there is one. It may be given again. */
  expect(columns: string[] | undefined): void {
    if (!columns || this.roles.size > 0) return;
    for (const name of columns) this.meet(name);
    this.requireIdColumn();
  }

  admit(row: Row): BatchRow {
    const admitted = row.fault ? { row: row.row, record: {}, error: { ...row.fault, line: row.line } } : this.read(row);
    this.rows += 1;
    if (admitted.error) this.unreadable += 1;
    else if (this.options.needsIds) admitted.id ??= randomUUID();
    return admitted;
  }

  finish(notes: string[]): FileFacts {
    if (this.rows > this.unreadable) this.requireIdColumn();
    const orders = new Set(this.dates.flatMap(({ order }) => order ?? []));
    const dateOrder = this.options.dateOrder ?? (orders.size === 1 ? [...orders][0] : undefined);
    const doubts = dateOrder ? [] : this.dates.flatMap(({ doubt }) => doubt ?? []);
    if (!dateOrder && orders.size > 1 && this.dates.some(({ hasAmbiguous }) => hasAmbiguous)) throw this.ordersDiffer();
    const columns = [...this.roles].map(([name, role]) => ({ name, role }));
    const derived = this.options.derivedFields(columns.flatMap(({ name, role }) => (role === "id" ? [] : name)));
    return { rows: this.rows, unreadable: this.unreadable, columns, derived, dateOrder, notes: [...notes, ...doubts] };
  }

  private read({ row, line, record: typed }: RecordRow): BatchRow {
    for (const name of Object.keys(typed)) if (!this.roles.has(name)) this.meet(name);
    const excess = recordFault(typed);
    if (excess)
      return {
        row,
        record: {},
        error: { ...faultOf("row.too_large", `Line ${line} ${excess}.`, JSON.stringify(typed)), line },
      };
    for (const tally of this.dates) tally.add(String(typed[tally.column] ?? ""), line);

    const idColumn = this.idColumns.find((name) => Object.hasOwn(typed, name));
    if (idColumn === undefined) return { row, record: typed };
    const { [idColumn]: value, ...record } = typed;
    const id = textOf(value);
    if (id === "") return { row, record };
    const flaw = this.flawIn(id, row);
    if (!flaw) return { row, id, record };
    const fault = faultOf(flaw.code, `The id on line ${line} ${flaw.cause}.`, JSON.stringify(typed));
    return { row, id, record, error: { ...fault, line } };
  }

  private flawIn(id: string, row: number): { code: string; cause: string } | undefined {
    const cause = ROUNDED_NUMBER.test(id)
      ? "was rounded by a spreadsheet; format that column as text, and export it again"
      : RecordId.safeParse(id).error?.issues[0]?.message;
    if (cause) return { code: "row.invalid_id", cause };
    const earlier = this.ids.claim(id, row);
    return earlier ? { code: "row.repeated_id", cause: `is already that of row ${earlier}` } : undefined;
  }

  private meet(name: string): void {
    if (this.roles.size === MOST_FIELDS) {
      throw new Problem("too-large", `The file has more than the limit of ${MOST_FIELDS} different columns.`);
    }
    if (isIdColumn(name, this.options)) {
      this.idColumns.push(name);
      this.roles.set(name, "id");
      return;
    }
    const { field, domain, takesFileOrder } = this.options.bindingOf(name);
    this.roles.set(name, field || domain ? "checked" : "unchecked");
    if (field === "birthDate" || takesFileOrder) this.dates.push(new DateTally(name));
  }

  /** A file is read in one order, which would misread one of these columns. */
  private ordersDiffer(): Problem {
    const shown = this.dates.flatMap(({ column, order }) => (order ? `"${column}" is ${order}` : []));
    return new Problem(
      "unreadable-file",
      `The date columns differ in their order of day and month: ${shown.join(", ")}. ` +
        "Set dateOrder on a column's domain in the knowledge base, or write its dates as YYYY-MM-DD.",
    );
  }

  private requireIdColumn(): void {
    const { idColumn } = this.options;
    if (idColumn === undefined || this.idColumns.length > 0) return;
    const names = [...this.roles.keys()].join(", ").slice(0, 500);
    throw new Problem("invalid-request", `idColumn names "${idColumn}", but the file's columns are: ${names}.`);
  }
}

export function isIdColumn(name: string, { idColumn }: Pick<SurveyOptions, "idColumn">): boolean {
  return idColumn === undefined ? name.trim().toLowerCase() === "id" : plainName(name) === plainName(idColumn);
}

function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

function textOf(value: FieldValue | undefined): string {
  return String(value ?? "").trim();
}
