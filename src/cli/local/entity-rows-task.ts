import { type Cell, csvLine, type TableFormat } from "../../batch/formats/write-table.js";
import type { ResultLine } from "../../batch/result-line.js";
import { resultColumns } from "../../batch/result-table.js";
import { linesIn } from "../../batch/slice.js";
import type { FileFacts } from "../../batch/survey.js";
import { entityIdOf } from "../../master/ids.js";
import { defineTask } from "../../threads/pool.js";

export type EntityTable = {
  facts: FileFacts;
  format: TableFormat;
  /** The input's columns, of this file or another. */
  inputNames: string[];
  /** Cells that every row of this file has after them. */
  constants: string[];
  /** Columns of entity numbers, by this file's row. 0 is none. */
  entityColumns: Int32Array[];
};

/** A slice's rows as they came, with their entity ids: as CSV, or as cells for the other formats. */
export default defineTask(
  "cli/local/entity-rows-task",
  (table: EntityTable, { bytes }: { bytes: Uint8Array }): { csv?: Uint8Array; cells?: Cell[][] } => {
    const own = new Map(resultColumns(table.facts, "summary").map(({ name, cellOf }) => [name, cellOf]));
    const readers = table.inputNames.map((name) => own.get(name));
    // The summary's columns read only a line's id, record and error, which a staged row has too.
    const cells = linesIn<ResultLine>(bytes).map((line) => {
      const row = readers.map((cellOf) => cellOf?.(line)).concat(table.constants);
      for (const { [line.row]: entity } of table.entityColumns) row.push(entity ? entityIdOf(entity) : undefined);
      return row;
    });
    return table.format === "csv" ? { csv: Buffer.from(cells.map(csvLine).join("")) } : { cells };
  },
);
