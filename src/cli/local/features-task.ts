import type { RowSettings } from "../../batch/result-line.js";
import { linesIn } from "../../batch/slice.js";
import { count, emptySummary } from "../../batch/summary.js";
import type { BatchRow } from "../../batch/survey.js";
import { Engine, type EngineSpec } from "../../check/engine.js";
import { defineTask } from "../../threads/pool.js";

const UNREAD = new Uint8Array();

/** The rows' features end to end, since one buffer crosses threads far faster than many. An unread row has none. */
export default defineTask("cli/local/features-task", (spec: EngineSpec, input: RowSettings & { bytes: Uint8Array }) => {
  const engine = Engine.of(spec);
  const { verdicts } = emptySummary();
  const features = linesIn<BatchRow>(input.bytes).map(({ record, error }) => {
    // A row whose only fault is its id is matched all the same: a repeated id is often a duplicate.
    const prepared = error && Object.keys(record).length === 0 ? undefined : engine.prepare(record, input);
    count(verdicts, prepared?.cleaned.verdict ?? "reject");
    return prepared?.features ?? UNREAD;
  });
  return { packed: Buffer.concat(features), lengths: Int32Array.from(features, ({ length }) => length), verdicts };
});
