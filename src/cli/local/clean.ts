import { render } from "../../batch/render.js";
import { emptySummary, sumOf } from "../../batch/summary.js";
import type { FileOptions, ViewOptions } from "../options.js";
import { report } from "../report.js";
import cleanTask from "./clean-task.js";
import { batchesOf, inWorkspace } from "./workspace.js";

export function clean(path: string, options: FileOptions & ViewOptions): Promise<void> {
  return inWorkspace([path], options, async ({ engine, pool, files: [file], output }) => {
    let summary = emptySummary();
    async function* results() {
      for await (const slice of pool.map(cleanTask, engine.spec, batchesOf(file, "Cleaning"))) {
        summary = sumOf(summary, slice.summary);
        yield slice.bytes;
      }
    }
    const { detail, filter } = options;
    await output.write(render(pool, file.staged.facts, { format: output.format, detail, filter }, results()));
    const { confirm, reject } = summary.verdicts;
    report(summary.verdicts, options, detail === "summary" && (confirm || reject) ? "--detail full says why." : "");
  });
}
