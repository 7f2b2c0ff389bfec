import { Engine, type EngineSpec, type Storable } from "../../check/engine.js";
import { storedIdOf } from "../../master/ids.js";
import { defineTask } from "../../threads/pool.js";
import { mentionsIn } from "../mentions.js";
import { cleanRow, type RowSettings } from "../result-line.js";
import { bytesOf, linesIn } from "../slice.js";
import { type Summary, summaryOf } from "../summary.js";
import type { BatchRow } from "../survey.js";
import type { Results } from "./check-slice.js";

export type StorableRow = { row: number; id: string; storable: Storable };

/** `bytes` holds a cleaned line for every row; `rows` are those without an error. */
export type PreparedSlice = Results & { rows: StorableRow[]; summary: Summary };

export default defineTask(
  "batch/tasks/prepare-slice",
  (spec: EngineSpec, input: RowSettings & { bytes: Uint8Array }): PreparedSlice => {
    const engine = Engine.of(spec);
    const rows: StorableRow[] = [];
    const lines = linesIn<BatchRow>(input.bytes).map((row) => {
      const { line, prepared } = cleanRow(engine, row, input);
      if (!prepared) return line;
      const storable = engine.storable(row.record, input, prepared);
      rows.push({ row: row.row, id: storedIdOf(row.id, input.system), storable });
      return line;
    });
    return { bytes: bytesOf(lines), mentions: mentionsIn(lines, input.system), rows, summary: summaryOf(lines) };
  },
);
