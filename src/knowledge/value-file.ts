import { type FileSource, plainBytes } from "../batch/formats/bytes.js";
import { csvCells } from "../batch/formats/csv-cells.js";
import { type CellRow, isFilled } from "../batch/formats/header.js";
import { peekBytes } from "../batch/formats/peek.js";
import { decode, splitLines } from "../batch/formats/text.js";
import { writeTable } from "../batch/formats/write-table.js";
import { Problem } from "../problem.js";
import { caselessKey, nameKey } from "./comparison-key.js";
import { type DomainValue, MAX_VALUE_LENGTH, MAX_VALUES } from "./document.js";
import { isCorrect } from "./edit-values.js";

// DQS's layout: a row for each value, the leading value first and its synonyms after. It has no place for mistakes.

export const MAX_VALUE_FILE_BYTES = 64 * 1024 ** 2;
const LEADING_COLUMN = "Leading value";
const ZIP_START = "PK\x03\x04";

export type ValueFileOptions = {
  charset?: string;
  delimiter?: string;
  /** Unless given, the first row is a header if it starts with "Value", "Leading value" or the domain's name. */
  header?: boolean;
};

async function cellsOf(source: FileSource, options: ValueFileOptions, isKnownColumn: (name: string) => boolean) {
  const { start, all } = await peekBytes(plainBytes(source, MAX_VALUE_FILE_BYTES), ZIP_START.length);
  if (start.toString("latin1") !== ZIP_START) {
    return csvCells(splitLines(decode(all, options.charset)), { delimiter: options.delimiter, isKnownColumn });
  }
  const { xlsxCells } = await import("../batch/formats/xlsx-cells.js");
  return xlsxCells(all, { isKnownColumn, maxBytes: MAX_VALUE_FILE_BYTES }, []);
}

function valueIn({ line, cells, fault }: CellRow): DomainValue {
  const [value = "", ...rest] = cells;
  if (fault) throw new Problem("unreadable-file", fault.message);
  if (value === "") throw new Problem("unreadable-file", `Line ${line} has synonyms but no leading value.`);
  if (cells.some((cell) => cell.length > MAX_VALUE_LENGTH || cell.includes("\0"))) {
    throw new Problem(
      "unreadable-file",
      `Line ${line} has a cell that is not text of up to ${MAX_VALUE_LENGTH} characters.`,
    );
  }
  return { value, synonyms: rest.filter((cell) => cell !== "") };
}

type Claims = Map<string, { leading: string; line: number }>;

/** Notes each spelling's leading value. Which of two a spelling belongs to is not for an import to guess. */
function claimSpellings({ line, cells }: CellRow, claims: Claims): void {
  const leading = caselessKey(cells[0] ?? "");
  for (const cell of cells.filter((text) => text !== "")) {
    const key = caselessKey(cell);
    const first = claims.get(key) ?? { leading, line };
    claims.set(key, first);
    if (first.leading === leading) continue;
    throw new Problem("unreadable-file", `Lines ${first.line} and ${line} give "${cell}" different leading values.`);
  }
}

/** Reads CSV or xlsx. One row that cannot be read refuses the file, so that no value is silently left out. */
export async function readValues(source: FileSource, domain: string, options: ValueFileOptions = {}) {
  const headings = new Set([LEADING_COLUMN, "value", domain].map(nameKey));
  const isHeading = (cell = "") => headings.has(nameKey(cell));
  const values: DomainValue[] = [];
  const claims: Claims = new Map();
  let isFirst = true;
  for await (const rows of await cellsOf(source, options, isHeading)) {
    for (const row of rows.filter(isFilled)) {
      if (row.cells[0]?.toLowerCase().startsWith("sep=") && isFirst) continue;
      const isHeader = isFirst && (options.header ?? isHeading(row.cells[0]));
      isFirst = false;
      if (isHeader) continue;
      values.push(valueIn(row));
      claimSpellings(row, claims);
    }
    if (values.length > MAX_VALUES) throw new Problem("too-large", `A domain holds up to ${MAX_VALUES} values.`);
  }
  if (values.length === 0) throw new Problem("unreadable-file", "The file holds no values.");
  return values;
}

export function writeValues(format: "csv" | "xlsx", values: DomainValue[]): AsyncGenerator<Uint8Array> {
  const rows = values.filter(isCorrect).map(({ value, synonyms = [] }) => [value, ...synonyms]);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  const columns = Array.from({ length: width }, (_, index) => (index === 0 ? LEADING_COLUMN : `Synonym ${index}`));
  return writeTable(format, columns, [rows]);
}
