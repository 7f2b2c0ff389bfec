import { type Job, type JobOptions, jobResults } from "../session/client.js";
import { type Choice, rowWith } from "./doubts.js";
import { fileNameOf, startJob } from "./jobs.js";

const ROWS_PER_PART = 5000;
const ID_COLUMN = "id";

/** Starts a job on a checked file's readable rows, with the approved choices made. */
export async function rerun(job: Job, approved: ReadonlyMap<string, Choice>, options: JobOptions): Promise<Job> {
  // The browser may keep blobs on disk, which it cannot do with strings.
  const parts: Blob[] = [];
  const rows: string[] = [];
  let idColumn = ID_COLUMN;
  for await (const line of jobResults(job.id)) {
    if (line.error) continue;
    // The file's ids came from another column, and `id` is one of its fields.
    if (parts.length + rows.length === 0 && Object.keys(line.record).some((name) => /^[\s_-]*id[\s_-]*$/i.test(name)))
      idColumn = "Record ID";
    rows.push(`${JSON.stringify({ [idColumn]: line.id ?? "", ...rowWith(line, approved) })}\n`);
    if (rows.length === ROWS_PER_PART) parts.push(new Blob(rows.splice(0)));
  }
  return startJob(job.collection, new File([...parts, ...rows], fileNameOf(job) ?? "Checked rows"), {
    ...options,
    idColumn,
  });
}
