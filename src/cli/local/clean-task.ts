import { cleanRow, type RowSettings } from "../../batch/result-line.js";
import { bytesOf, linesIn } from "../../batch/slice.js";
import { summaryOf } from "../../batch/summary.js";
import type { BatchRow } from "../../batch/survey.js";
import { Engine, type EngineSpec } from "../../check/engine.js";
import { defineTask } from "../../threads/pool.js";

/** A slice's results where there is no master data. */
export default defineTask("cli/local/clean-task", (spec: EngineSpec, input: RowSettings & { bytes: Uint8Array }) => {
  const engine = Engine.of(spec);
  const lines = linesIn<BatchRow>(input.bytes).map((row) => ({ ...cleanRow(engine, row, input).line, duplicates: [] }));
  return { bytes: bytesOf(lines), summary: summaryOf(lines) };
});
