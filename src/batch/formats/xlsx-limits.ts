import { Problem } from "../../problem.js";

/** Excel's 1,048,576 rows, less the header. */
const MAX_SHEET_ROWS = 1_048_575;
export const MAX_SHEET_COLUMNS = 16_384;

/** Call it before the first byte is sent, where the size is known. */
export function refuseIfPastExcel(rows: number, columns = 1): void {
  if (rows <= MAX_SHEET_ROWS && columns <= MAX_SHEET_COLUMNS) return;
  const limit = `${MAX_SHEET_ROWS.toLocaleString("en")} rows of ${MAX_SHEET_COLUMNS.toLocaleString("en")} columns`;
  throw new Problem("too-large", `An Excel sheet holds at most ${limit}. Ask for CSV or NDJSON.`);
}
