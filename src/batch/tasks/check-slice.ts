import { disclose } from "../../access/disclosure.js";
import type { Actor } from "../../access/grant.js";
import { type LentMaster, type MasterReader, readerOf } from "../../candidates/candidate-index.js";
import { Engine, type EngineSpec } from "../../check/engine.js";
import { entityIdOf, storedIdOf } from "../../master/ids.js";
import { findDuplicates } from "../../match/duplicates.js";
import type { Features } from "../../match/master-view.js";
import { defineTask } from "../../threads/pool.js";
import { mentionsIn } from "../mentions.js";
import { cleanRow, type ResultLine, type RowSettings, standingOf } from "../result-line.js";
import { bytesOf, linesIn } from "../slice.js";
import { count, type Summary, summaryOf } from "../summary.js";
import type { BatchRow } from "../survey.js";

export type Matching = RowSettings & { actor: Actor; master: LentMaster; bytes: Uint8Array };

type Input = Matching & {
  /** The entity of each stored record that has one of the rows' ids. */
  entities: Map<string, number>;
  /** Every row of the file, each an entity of its own under its row number. */
  file?: LentMaster;
};

export type Results = { bytes: Uint8Array; mentions: number[] };

function duplicateRowsOf(file: MasterReader, { scorer }: Engine, features: Features, own: number) {
  return file((view) =>
    findDuplicates(view, scorer, features, { excludeEntity: own }).duplicates.map((other) => ({
      row: other.record,
      id: view.idOf(other.record) || undefined,
      decision: other.decision === "match" ? ("match" as const) : ("possible" as const),
      probability: other.probability,
      weight: other.weight,
    })),
  );
}

export default defineTask(
  "batch/tasks/check-slice",
  (spec: EngineSpec, input: Input): Results & { summary: Summary } => {
    const engine = Engine.of(spec);
    const master = readerOf(input.master);
    const file = input.file && readerOf(input.file);

    const lines = linesIn<BatchRow>(input.bytes).map((row): ResultLine => {
      const { line, prepared } = cleanRow(engine, row, input);
      if (!prepared) return { ...line, duplicates: [] };
      const recordId = row.id === undefined ? "" : storedIdOf(row.id, input.system);
      const excludeEntity = input.entities.get(recordId);
      const full = master((view) => engine.match(prepared, view, { excludeEntity }));
      const result = Object.assign(line, disclose(full, engine.cleaner, input.actor)) as ResultLine;
      if (excludeEntity) result.existing = { recordId, entityId: entityIdOf(excludeEntity) };
      if (file) result.duplicateRows = duplicateRowsOf(file, engine, prepared.features, row.row);
      return result;
    });

    const summary = summaryOf(lines);
    for (const line of lines) {
      count(summary.matches, standingOf(line));
      const repeatsEarlier = line.duplicateRows?.some(({ row, decision }) => decision === "match" && row < line.row);
      if (file) count(summary.matches, "inFile", repeatsEarlier ? 1 : 0);
    }
    return { bytes: bytesOf(lines), mentions: mentionsIn(lines, input.system), summary };
  },
);
