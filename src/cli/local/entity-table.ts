import { ColumnNames } from "../../batch/formats/header.js";
import { writeTable } from "../../batch/formats/write-table.js";
import { resultColumns } from "../../batch/result-table.js";
import { say } from "../terminal/messages.js";
import entityRowsTask from "./entity-rows-task.js";
import { batchesOf, type Workspace } from "./workspace.js";

/** An input column keeps its name, so an added one of the same name gives way. */
function namesAfter(inputNames: string[], added: string[]): string[] {
  const names = new ColumnNames(inputNames);
  for (const name of inputNames) names.claim(name);
  return added.map((wanted) => {
    const name = names.claim(wanted);
    if (name !== wanted) say(`The input has a column ${wanted}, so the new one is ${name}.`);
    return name;
  });
}

/** Every row of the files as it came, with columns of entity numbers. Rows are numbered from 1, on through the files. */
export async function* entityTable(
  { pool, files, output: { format } }: Workspace,
  entityColumns: Record<string, Int32Array>,
): AsyncGenerator<Uint8Array> {
  const columns = files.flatMap(({ staged }) => resultColumns({ ...staged.facts, derived: [] }, "summary"));
  const inputNames = [...new Set(columns.map(({ name }) => name))];
  const namesFile = files.length > 1;
  const added = [...(namesFile ? ["sourceFile"] : []), ...Object.keys(entityColumns)];
  const names = [...inputNames, ...namesAfter(inputNames, added)];

  async function* slices() {
    let rowsBefore = 0;
    for (const file of files) {
      const { facts } = file.staged;
      const own = Object.values(entityColumns).map((entities) => entities.subarray(rowsBefore));
      const table = { facts, format, inputNames, constants: namesFile ? [file.name] : [], entityColumns: own };
      yield* pool.map(entityRowsTask, table, batchesOf(file, "Writing"));
      rowsBefore += facts.rows;
    }
  }
  async function* cells() {
    for await (const slice of slices()) yield slice.cells ?? [];
  }
  if (format !== "csv") return yield* writeTable(format, names, cells());
  yield* writeTable(format, names, []);
  for await (const { csv } of slices()) if (csv) yield csv;
}
