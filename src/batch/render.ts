import { mapAhead } from "../threads/map-ahead.js";
import type { Pool } from "../threads/pool.js";
import { writeTable } from "./formats/write-table.js";
import { refuseIfPastExcel } from "./formats/xlsx-limits.js";
import { resultColumns } from "./result-table.js";
import type { FileFacts } from "./survey.js";
import renderSlice, { type View } from "./tasks/render-slice.js";

const NO_CONTEXT = {};

/** A filter's rows cannot be counted beforehand; the writer stops those at the limit. */
export function refuseIfUnwritable({ rows }: FileFacts, { format, filter, from = 1 }: View): void {
  if (format === "xlsx" && !filter) refuseIfPastExcel(rows - from + 1);
}

/** Turns slices of full results into the file that the caller asked for. */
export async function* render(
  pool: Pool,
  facts: FileFacts,
  view: View,
  results: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  refuseIfUnwritable(facts, view);
  const { format, detail, filter, from = 1 } = view;
  if (format === "ndjson" && detail === "full" && !filter && from === 1) return yield* results;

  const names = resultColumns(facts, detail, view.golden).map(({ name }) => name);
  const rendered = mapAhead(results, pool.size, (bytes) => pool.run(renderSlice, NO_CONTEXT, { facts, view, bytes }));
  async function* cells() {
    for await (const slice of rendered) yield slice.cells ?? [];
  }
  if (format === "xlsx") return yield* writeTable(format, names, cells());
  yield* writeTable(format, names, []);
  for await (const { bytes } of rendered) if (bytes?.length) yield bytes;
}
