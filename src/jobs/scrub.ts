import { and, eq, inArray, sql } from "drizzle-orm";
import { markOf } from "../batch/id-hash.js";
import { ownMarkOf } from "../batch/mentions.js";
import { type ResultLine, rejectedLine } from "../batch/result-line.js";
import { bytesOf, linesIn } from "../batch/slice.js";
import type { Placed } from "../batch/store-slice.js";
import type { BatchRow } from "../batch/survey.js";
import type { RecordRow } from "../master/tables.js";
import type { Database } from "../store/database.js";
import { numberList, type Session } from "../store/session.js";
import { isSlice, type PackedSlice, packed, sliceAt, unpacked } from "./stored-slices.js";
import { type JobRow, jobSlices, jobs, type Part } from "./tables.js";

const ERASED = { code: "row.erased", message: "The person in this row has been erased." };

type Erased = ReadonlySet<number>;
type Owner = Pick<JobRow, "id" | "system" | "erased">;

function scrubbedResult(line: ResultLine, erased: Erased, system: string | undefined): object {
  const shown = (line.duplicates ?? []).filter(({ recordId }) => erased.has(markOf(recordId)));
  // A row that was only checked may have no id, but it is that person's if it matched them.
  const isTheirs = !line.stored && shown.some(({ decision }) => decision === "match");
  if (isTheirs || erased.has(ownMarkOf(line, system))) {
    return rejectedLine({ row: line.row, record: {} }, ERASED, line.knowledgeBase);
  }
  return shown.length === 0 ? line : { ...line, duplicates: line.duplicates.filter((one) => !shown.includes(one)) };
}

function scrubbed(part: Part, bytes: Uint8Array, erased: Erased, system: string | undefined): Uint8Array {
  if (part === "placed") {
    return bytesOf(linesIn<Placed>(bytes).filter(({ stored }) => !erased.has(markOf(stored.recordId))));
  }
  if (part !== "input") return bytesOf(linesIn<ResultLine>(bytes).map((line) => scrubbedResult(line, erased, system)));
  const blank = ({ row }: BatchRow) => ({ row, record: {}, error: ERASED });
  return bytesOf(linesIn<BatchRow>(bytes).map((row) => (erased.has(ownMarkOf(row, system)) ? blank(row) : row)));
}

/** Saves slices, less anyone who was erased while they were being made. The session must have locked the job's row. */
export async function saveSlices(session: Session, job: Owner, slices: readonly PackedSlice[]): Promise<void> {
  const erased = new Set(job.erased);
  const rows = [];
  for (const slice of slices) {
    const { part, firstRow, mentions } = slice;
    const isClear = erased.size === 0 || !mentions.some((mark) => erased.has(mark));
    const bytes = isClear ? undefined : scrubbed(part, unpacked(slice), erased, job.system ?? undefined);
    rows.push({ jobId: job.id, ...(bytes ? packed(part, { firstRow, bytes }, mentions) : slice) });
  }
  await session.copyIn(jobSlices, rows);
}

/** A stored record's id and, unless it was deleted earlier, its values as received and as cleaned. */
export type Forgotten = Pick<RecordRow, "id"> & Partial<Pick<RecordRow, "source" | "record">>;

/** Removes stored records from every file and result of a collection's jobs. Returns the jobs that had shown them. */
export async function scrubJobs(
  database: Database,
  collectionId: number,
  forgotten: readonly Forgotten[],
): Promise<string[]> {
  const marks = forgotten.flatMap(({ id, source = id, record = id }) => [id, source, record].map(markOf));
  // From here on, whatever a job saves is scrubbed as it is saved.
  await database.orm
    .update(jobs)
    .set({ erased: sql`${jobs.erased} || ${numberList(marks)}` })
    .where(and(eq(jobs.collectionId, collectionId), inArray(jobs.state, ["receiving", "queued", "running"])));

  const { jobId, part, firstRow, mentions } = jobSlices;
  const found = await database.orm
    .select({ jobId, part, firstRow, system: jobs.system })
    .from(jobs)
    .innerJoin(jobSlices, eq(jobId, jobs.id))
    .where(and(eq(jobs.collectionId, collectionId), sql`${mentions} && ${numberList(marks)}`));
  for (const slice of found) {
    await database.transaction(async (session) => {
      const where = isSlice(slice.jobId, slice);
      const [locked] = await session.orm.select({ mentions }).from(jobSlices).where(where).for("update");
      if (!locked) return;
      const before = await sliceAt(session, slice.jobId, slice.part, slice.firstRow);
      const bytes = scrubbed(slice.part, before, new Set(marks), slice.system ?? undefined);
      const others = locked.mentions.filter((mark) => !marks.includes(mark));
      await session.orm
        .update(jobSlices)
        .set(packed(slice.part, { ...slice, bytes }, others))
        .where(where);
    });
  }
  return [...new Set(found.map((slice) => slice.jobId))];
}
