import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { and, asc, eq, gte, lte, max, sql } from "drizzle-orm";
import type { Slice } from "../batch/slice.js";
import type { Session } from "../store/session.js";
import { jobSlices, type Part } from "./tables.js";

/** Results repeat themselves so much that the quickest setting shrinks them tenfold, sooner than a thread wakes. */
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };
const SLICES_PER_READ = 10;
const SLICES_PER_DELETE = 100;

export type PackedSlice = Omit<typeof jobSlices.$inferSelect, "jobId">;

export function packed(part: Part, { firstRow, bytes }: Slice, mentions: number[]): PackedSlice {
  return { part, firstRow, mentions, packed: brotliCompressSync(bytes, PACKING) };
}

export function unpacked(slice: Pick<PackedSlice, "packed">): Uint8Array {
  return brotliDecompressSync(slice.packed);
}

const inPart = (jobId: string, part: Part) => and(eq(jobSlices.jobId, jobId), eq(jobSlices.part, part));

export const isSlice = (jobId: string, { part, firstRow }: Pick<PackedSlice, "part" | "firstRow">) =>
  and(inPart(jobId, part), eq(jobSlices.firstRow, firstRow));

/** A part's slices in order, from the one that starts at or after `firstRow`. `jobId` must come from the database. */
export async function* slicesFrom(
  session: Session,
  jobId: string,
  part: Part,
  firstRow = 1,
  perRead = SLICES_PER_READ,
): AsyncGenerator<Slice> {
  for (let next = firstRow; ; ) {
    const where = and(inPart(jobId, part), gte(jobSlices.firstRow, next));
    const slices = await session.copyOut(
      { firstRow: jobSlices.firstRow, packed: jobSlices.packed },
      sql`${jobSlices} where ${where} order by ${asc(jobSlices.firstRow)} limit ${perRead}`,
    );
    for (const slice of slices) {
      yield { firstRow: slice.firstRow, bytes: unpacked(slice) };
      next = slice.firstRow + 1;
    }
    if (slices.length < perRead) return;
  }
}

export async function sliceAt(session: Session, jobId: string, part: Part, firstRow: number): Promise<Uint8Array> {
  for await (const slice of slicesFrom(session, jobId, part, firstRow, 1)) {
    if (slice.firstRow === firstRow) return slice.bytes;
    break;
  }
  throw new Error(`Job ${jobId} has no ${part} slice at row ${firstRow}`);
}

/** The first row of the slice that holds a row. */
export async function startOfSlice(session: Session, jobId: string, part: Part, row: number): Promise<number> {
  const [slice] = await session.orm
    .select({ firstRow: max(jobSlices.firstRow) })
    .from(jobSlices)
    .where(and(inPart(jobId, part), lte(jobSlices.firstRow, row)));
  return slice?.firstRow ?? 1;
}

/** A few at a time, so that no live write waits long on the embedded database. */
export async function dropSlices(session: Session, jobId: string, parts: readonly Part[]): Promise<void> {
  for (const part of parts) {
    const some = sql`select first_row from ${jobSlices} where ${inPart(jobId, part)} limit ${SLICES_PER_DELETE}`;
    const where = and(inPart(jobId, part), sql`${jobSlices.firstRow} = any(array(${some}))`);
    const drop = () => session.orm.delete(jobSlices).where(where).returning({ firstRow: jobSlices.firstRow });
    while ((await drop()).length === SLICES_PER_DELETE);
  }
}
