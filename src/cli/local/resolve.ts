import { refuseIfPastExcel } from "../../batch/formats/xlsx-limits.js";
import { count, emptySummary } from "../../batch/summary.js";
import type { Grouping } from "../../bulk/join-task.js";
import { Workbench } from "../../bulk/workbench.js";
import type { FileOptions } from "../options.js";
import { report } from "../report.js";
import { counted } from "../terminal/messages.js";
import { progressOf } from "../terminal/progress.js";
import { entityTable } from "./entity-table.js";
import featuresTask from "./features-task.js";
import { batchesOf, inWorkspace, type Paths, rowsIn, type Workspace } from "./workspace.js";

type ResolveOptions = FileOptions & { distinct?: boolean; review?: boolean };

/** Numbers the rows from 1, on through the files, and returns the count of each verdict. */
async function fill(bench: Workbench, { engine, pool, files }: Workspace, isDistinct = false) {
  const { verdicts } = emptySummary();
  bench.index.expect(rowsIn(files));
  let number = 0;
  for (const [index, file] of files.entries()) {
    for await (const slice of pool.map(featuresTask, engine.spec, batchesOf(file, "Cleaning"))) {
      let start = 0;
      for (const length of slice.lengths) {
        number += 1;
        if (length > 0)
          bench.addLoose(number, slice.packed.subarray(start, start + length), isDistinct ? index + 1 : 0);
        start += length;
      }
      for (const [verdict, rows] of Object.entries(slice.verdicts)) count(verdicts, verdict, rows);
    }
  }
  return verdicts;
}

/** For each row, the other entity of its strongest pair for review. */
function possibleEntities({ a, b, weight }: Grouping["possible"], entities: Int32Array): Int32Array {
  const others = new Int32Array(entities.length);
  const weakestFirst = [...weight.keys()].sort((one, other) => (weight[one] ?? 0) - (weight[other] ?? 0));
  for (const pair of weakestFirst) {
    const [left = 0, right = 0] = [a[pair], b[pair]];
    others[left] = entities[right] ?? 0;
    others[right] = entities[left] ?? 0;
  }
  return others;
}

/** `dedupe` and `link`: fits the model on the files' rows, as an import job does, and groups them into entities. */
export function resolveFiles(paths: Paths, options: ResolveOptions): Promise<void> {
  return inWorkspace(paths, options, async (workspace) => {
    const { engine, pool, files, output } = workspace;
    if (output.format === "xlsx") refuseIfPastExcel(rowsIn(files));
    const bench = new Workbench(pool);
    const verdicts = await fill(bench, workspace, options.distinct);

    progressOf("Training");
    const { model } = await bench.train(options.kind, engine.policy);
    const rows = bench.index.numbers();
    const show = progressOf("Matching");
    const grouping = await bench.resolve(rows, model, engine.policy, (done) => show(done / rows.length));

    const entityId = new Int32Array(rowsIn(files) + 1);
    for (const row of rows) entityId[row] = (grouping.groupOf[row] ?? 0) + 1;
    const review = options.review ? { possibleEntityId: possibleEntities(grouping.possible, entityId) } : undefined;
    await output.write(entityTable(workspace, { entityId, ...review }));

    const entities = counted(grouping.groupCount, "entity", "entities");
    const doubts = grouping.possible.a.length;
    const apart = doubts > 0 ? `, with ${counted(doubts, "doubtful pair")} kept apart (see --review)` : "";
    report(verdicts, options, `${entities}${apart}.`);
  });
}
