import { disclose } from "../../access/disclosure.js";
import { readerOf } from "../../candidates/candidate-index.js";
import { Engine, type EngineSpec } from "../../check/engine.js";
import { matchStored } from "../../master/duplicates-at-store.js";
import { defineTask } from "../../threads/pool.js";
import { mentionsIn } from "../mentions.js";
import { type CleanedLine, type ResultLine, sourceOf } from "../result-line.js";
import { bytesOf, linesIn } from "../slice.js";
import type { Placed } from "../store-slice.js";
import type { Matching, Results } from "./check-slice.js";

/** Completes the cleaned lines of rows that have been stored, with their outcomes and duplicates. */
export default defineTask(
  "batch/tasks/describe-slice",
  (spec: EngineSpec, input: Matching & { placed: Placed[] }): Results => {
    const engine = Engine.of(spec);
    const master = readerOf(input.master);
    const placedByRow = new Map(input.placed.map((placed) => [placed.row, placed]));

    const lines = linesIn<CleanedLine>(input.bytes).map((line): ResultLine => {
      const placed = placedByRow.get(line.row);
      if (line.error) return { ...line, duplicates: [] };
      if (!placed || placed.stored.outcome === "suppressed") return { ...line, duplicates: [], stored: placed?.stored };
      const { features } = engine.prepare(sourceOf(line), input);
      const full = master((view) => matchStored(engine, { cleaned: line, features }, view, placed));
      return { ...line, ...disclose(full, engine.cleaner, input.actor), stored: placed.stored } as ResultLine;
    });
    return { bytes: bytesOf(lines), mentions: mentionsIn(lines, input.system) };
  },
);
