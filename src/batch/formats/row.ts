import type { FlatRecord } from "../../check/cleaned.js";
import { MOST_RECORD_BYTES } from "../../check/record-limits.js";

export const MAX_ROW_BYTES = MOST_RECORD_BYTES;
const SHOWN_CHARACTERS = 1000;
const MOST_BYTES_PER_CHARACTER = 3;

/** Why a row could not be read, with the start of its text. */
export type Fault = { code: string; message: string; text: string };

/** `row` counts data rows from 1. `line` is where the row starts in the file, or its row in the sheet. */
export type RecordRow = { row: number; line: number; record: FlatRecord; fault?: undefined };
export type FaultRow = { row: number; line: number; record?: undefined; fault: Fault };
export type Row = RecordRow | FaultRow;

export type RowFile = {
  /** The header of a CSV file or sheet. JSON has none, and a stray cell under no header adds a `column_N` later. */
  columns?: string[];
  /** What was skipped or renamed, in sentences for the user. */
  notes: string[];
  /** Slices of rows in order; none is empty. Read it once, to its end or a `break`, so that the file is closed. */
  rows: AsyncIterable<Row[]>;
};

export function faultOf(code: string, message: string, text: string): Fault {
  return { code, message, text: text.slice(0, SHOWN_CHARACTERS).toWellFormed() };
}

export function isOversized(text: string): boolean {
  return text.length * MOST_BYTES_PER_CHARACTER > MAX_ROW_BYTES && Buffer.byteLength(text) > MAX_ROW_BYTES;
}

export function oversizedFault(line: number, text: string): Fault {
  return faultOf("row.too_large", `Line ${line} holds more than ${MAX_ROW_BYTES / 1024} KB.`, text);
}
