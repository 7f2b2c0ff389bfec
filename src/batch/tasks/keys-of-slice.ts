import { Engine, type EngineSpec } from "../../check/engine.js";
import { keysOf } from "../../match/keys.js";
import { defineTask } from "../../threads/pool.js";
import { type CleanedLine, type RowSettings, sourceOf } from "../result-line.js";
import { linesIn } from "../slice.js";
import type { BatchRow } from "../survey.js";

/** The blocking keys of some rows or results, for an index that must fetch their candidates. */
export default defineTask(
  "batch/tasks/keys-of-slice",
  (spec: EngineSpec, { bytes, dateOrder }: RowSettings & { bytes: Uint8Array }): number[] =>
    linesIn<BatchRow | CleanedLine>(bytes).flatMap((line) =>
      line.error ? [] : keysOf(Engine.of(spec).prepare(sourceOf(line), { dateOrder }).features),
    ),
);
