import { type Cell, writeNdjson, writeTable } from "../../batch/formats/write-table.js";
import type { ValueCount } from "../../profile/counts.js";
import type { FieldProfile } from "../../profile/profile-report.js";
import { runPass } from "../../profile/run-pass.js";
import type { FileOptions } from "../options.js";
import { report } from "../report.js";
import { batchesOf, inWorkspace } from "./workspace.js";

const MOST_LISTED = 5;

const listOf = (counts: ValueCount[]) =>
  counts
    .slice(0, MOST_LISTED)
    .map(({ value, count }) => `${value} (${count})`)
    .join(" | ");

const COLUMNS: Record<string, (field: FieldProfile) => Cell> = {
  column: ({ name }) => name,
  boundTo: ({ boundTo }) => boundTo,
  type: ({ type }) => type,
  filled: ({ filled }) => filled,
  completeness: ({ completeness }) => completeness,
  distinct: ({ distinct }) => distinct,
  uniqueness: ({ uniqueness }) => uniqueness,
  corrected: ({ statuses }) => statuses.corrected,
  suggested: ({ statuses }) => statuses.suggested,
  invalid: ({ statuses }) => statuses.invalid,
  reasons: ({ reasons }) => listOf(reasons),
  topValues: ({ topValues }) => listOf(topValues),
  masks: ({ masks }) => listOf(masks),
  suspectedDefaults: ({ suspectedDefaults }) => listOf(suspectedDefaults),
};

export function profile(path: string, options: FileOptions): Promise<void> {
  return inWorkspace([path], options, async ({ engine, pool, files: [file], output }) => {
    const found = await runPass(pool, { kind: "profile", spec: engine.spec }, batchesOf(file, "Profiling"));
    const rows = found.fields.map((field) => Object.values(COLUMNS).map((cellOf) => cellOf(field)));
    const { format } = output;
    await output.write(format === "ndjson" ? writeNdjson([[found]]) : writeTable(format, Object.keys(COLUMNS), [rows]));
    const proposals = Object.entries(found.proposedFields).map(([column, field]) => `--map "${column}=${field}"`);
    report(found.verdicts, options, proposals.length > 0 ? `To check more columns: ${proposals.join(" ")}` : "");
  });
}
