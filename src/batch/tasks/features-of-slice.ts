import { Engine, type EngineSpec } from "../../check/engine.js";
import type { Features } from "../../match/master-view.js";
import { defineTask } from "../../threads/pool.js";
import { type CleanedLine, type RowSettings, sourceOf } from "../result-line.js";
import { linesIn } from "../slice.js";
import type { BatchRow } from "../survey.js";

export type RowFeatures = { row: number; id?: string; features: Features };

/** The match features of some rows, or of the rows behind some results. */
export default defineTask(
  "batch/tasks/features-of-slice",
  (spec: EngineSpec, { bytes, dateOrder }: RowSettings & { bytes: Uint8Array }): RowFeatures[] =>
    linesIn<BatchRow | CleanedLine>(bytes)
      .filter(({ error }) => !error)
      .map((line) => {
        const { features } = Engine.of(spec).prepare(sourceOf(line), { dateOrder });
        return { row: line.row, id: line.id, features };
      }),
);
