import { defineTask } from "../../threads/pool.js";
import { type Cell, csvLine, type TableFormat } from "../formats/write-table.js";
import { type ResultLine, standingOf } from "../result-line.js";
import { type Detail, resultColumns } from "../result-table.js";
import { bytesOf, linesIn } from "../slice.js";
import type { FileFacts } from "../survey.js";

export const FILTERS = ["matched", "unmatched", "needs-review", "invalid"] as const;

/** Which results a caller wants, and in what form. */
export type View = {
  format: TableFormat;
  detail: Detail;
  filter?: (typeof FILTERS)[number];
  from?: number;
  golden?: boolean;
};

const PASSES: Record<NonNullable<View["filter"]>, (line: ResultLine) => boolean> = {
  matched: (line) => standingOf(line) === "matched",
  unmatched: (line) => standingOf(line) !== "matched",
  "needs-review": (line) => line.verdict === "confirm" || standingOf(line) === "possible",
  invalid: (line) => line.verdict === "reject",
};

function summaryLine({ row, id, verdict, record, stored, golden, error }: ResultLine) {
  return { row, id, verdict, record, stored, golden, error };
}

/** Turns full results into the bytes of NDJSON or CSV, or the cells of a sheet. */
export default defineTask(
  "batch/tasks/render-slice",
  (
    _: object,
    { facts, view, bytes }: { facts: FileFacts; view: View; bytes: Uint8Array },
  ): { bytes?: Uint8Array; cells?: Cell[][] } => {
    const { format, detail, filter, from = 1 } = view;
    const lines = linesIn<ResultLine>(bytes).filter((line) => line.row >= from && (!filter || PASSES[filter](line)));
    if (format === "ndjson") return { bytes: bytesOf(detail === "full" ? lines : lines.map(summaryLine)) };
    const columns = resultColumns(facts, detail, view.golden);
    const cells = lines.map((line) => columns.map(({ cellOf }) => cellOf(line)));
    return format === "csv" ? { bytes: Buffer.from(cells.map(csvLine).join("")) } : { cells };
  },
);
