import { standardFieldOf } from "../../check/binding.js";
import { Problem } from "../../problem.js";
import { type FileSource, plainBytes } from "./bytes.js";
import { csvCells } from "./csv-cells.js";
import { jsonArrayRows, ndjsonRows } from "./json-rows.js";
import type { FileFormat } from "./media-types.js";
import { peek, peekBytes } from "./peek.js";
import { MAX_ROW_BYTES, type Row, type RowFile } from "./row.js";
import { tableRows } from "./table-rows.js";
import { decode, notTextIn, splitLines } from "./text.js";

export type { FileSource } from "./bytes.js";
export { type FileFormat, readOptionsOf } from "./media-types.js";
export type { Fault, FaultRow, RecordRow, Row, RowFile } from "./row.js";

export const MAX_FILE_BYTES = 4 * 1024 ** 3;
export const MAX_FILE_ROWS = 10_000_000;

export type ReadOptions = {
  /** Left out, it is told from the content. A workbook and gzip always are. */
  format?: FileFormat;
  /** Used where there is no byte-order mark. UTF-8 unless given. */
  charset?: string;
  delimiter?: string;
  sheet?: string;
  /** The line of the column names. */
  headerRow?: number;
  /** The names that mark the header under a title. The standard fields' spellings and `id` unless given. */
  isKnownColumn?: (name: string) => boolean;
  /** Counted after unpacking. */
  maxBytes?: number;
  maxRows?: number;
};

const ZIP_MAGIC = "504b0304";
/** Both an .xls file and a password-protected .xlsx are compound documents. */
const COMPOUND_MAGIC = "d0cf11e0";
const SNIFFED_CHARACTERS = 1024;
/** Comments and a code fence, which say nothing of the format. */
const PREAMBLE = /^\s*(?:(?:\/\/|```).*\s*)*/;
const LONGEST_COLUMN_NAME = 100;

/**
 * Reads CSV, TSV, xlsx, NDJSON or a JSON array, gzipped or not, in slices. A broken row is a fault among the rows; a file
 * that cannot be read is a `Problem`, thrown here or while the rows are read. Cells of CSV and xlsx are trimmed text.
 */
export async function readRows(source: FileSource, options: ReadOptions = {}): Promise<RowFile> {
  const { maxBytes = MAX_FILE_BYTES, maxRows = MAX_FILE_ROWS, isKnownColumn = isStandardColumn } = options;
  const isKnown = (name: string) => name !== "" && name.length <= LONGEST_COLUMN_NAME && isKnownColumn(name);
  const { start, all } = await peekBytes(plainBytes(source, maxBytes), ZIP_MAGIC.length / 2);
  try {
    const file = await readBytes(start.toString("hex"), all, { ...options, maxBytes, isKnownColumn: isKnown });
    return { ...file, rows: limited(file.rows, maxRows) };
  } catch (error) {
    await all.return?.();
    throw error;
  }
}

export function isStandardColumn(name: string): boolean {
  return name.toLowerCase() === "id" || standardFieldOf(name) !== undefined;
}

type Settled = ReadOptions & Required<Pick<ReadOptions, "maxBytes" | "isKnownColumn">>;

async function readBytes(magic: string, bytes: AsyncIterable<Uint8Array>, options: Settled): Promise<RowFile> {
  if (magic === "") throw new Problem("unreadable-file", "The file is empty.");
  if (magic === COMPOUND_MAGIC) {
    throw new Problem(
      "unreadable-file",
      "This is an old .xls workbook, or has a password. Save it as plain xlsx or CSV.",
    );
  }
  if (magic !== ZIP_MAGIC) {
    if (options.format === "xlsx") throw new Problem("unreadable-file", "The file is not an xlsx workbook.");
    return readText(decode(bytes, options.charset), options);
  }
  const { xlsxCells } = await import("./xlsx-cells.js");
  const notes: string[] = [];
  const file = await tableRows(xlsxCells(bytes, options, notes), options);
  return { ...file, notes: [...notes, ...file.notes] };
}

async function readText(texts: AsyncIterable<string>, options: Settled): Promise<RowFile> {
  const { head, all } = await peek(texts, (pieces) => showsFormat(pieces.join("")));
  const opening = head.join("").replace(PREAMBLE, "");
  if (opening.slice(0, 2).includes("\0")) throw notTextIn(options.charset ?? "utf-8");

  const isJson = options.format === undefined ? /^(?:\{|\[\s*[{\]])/.test(opening) : options.format !== "csv";
  if (!isJson) return tableRows(csvCells(splitLines(all), options), options);
  const isArray = options.format === "ndjson" ? /^\[\s*[{\]]/.test(opening) : opening.startsWith("[");
  return { notes: [], rows: isArray ? jsonArrayRows(all) : ndjsonRows(splitLines(all)) };
}

function showsFormat(start: string): boolean {
  return start.length >= MAX_ROW_BYTES || start.replace(PREAMBLE, "").length >= SNIFFED_CHARACTERS;
}

async function* limited(slices: AsyncIterable<Row[]>, maxRows: number): AsyncGenerator<Row[]> {
  for await (const rows of slices) {
    if ((rows.at(-1)?.row ?? 0) > maxRows) {
      throw new Problem("too-large", `The file has more than the limit of ${maxRows.toLocaleString("en")} rows.`);
    }
    yield rows;
  }
}
