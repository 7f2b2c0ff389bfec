import { randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import type { Actor } from "../access/grant.js";
import { mentionsIn } from "../batch/mentions.js";
import { linesIn } from "../batch/slice.js";
import type { BatchRow } from "../batch/survey.js";
import type { Upload } from "../batch/upload.js";
import type { Collection } from "../collections/collection.js";
import { type Idempotency, keepReplies, recallReplies } from "../master/replies.js";
import { Problem } from "../problem.js";
import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import { dropJob } from "./expiry.js";
import { kindOf } from "./kinds.js";
import { saveSlices } from "./scrub.js";
import { type PackedSlice, packed } from "./stored-slices.js";
import { jobs } from "./tables.js";

const SLICES_PER_WRITE = 40;

export function newJob(collection: Collection, actor: Actor, kind: string, options: object) {
  const { writes = false } = kindOf({ kind });
  const owner = { collectionId: collection.id, collection: collection.name, ownerKey: actor.id, actor };
  return { id: randomUUID(), kind, writes, options, ...owner };
}

async function earlierJob(session: Session, idempotency: Idempotency | undefined): Promise<string | undefined> {
  const earlier = idempotency && (await recallReplies(session, [idempotency]))(idempotency);
  if (earlier instanceof Problem) throw earlier;
  return earlier;
}

async function copyFile(database: Database, id: string, { file, system }: Upload): Promise<void> {
  const write = (slices: PackedSlice[]) =>
    database.transaction(async (session) => {
      const owner = { id: jobs.id, system: jobs.system, erased: jobs.erased };
      const [job] = await session.orm.select(owner).from(jobs).where(eq(jobs.id, id)).for("update");
      if (!job) throw new Problem("not-found", "The collection was deleted while the file was being received.");
      await saveSlices(session, job, slices);
    });
  const waiting: PackedSlice[] = [];
  for await (const slice of file.slices()) {
    waiting.push(packed("input", slice, mentionsIn(linesIn<BatchRow>(slice.bytes), system)));
    if (waiting.length === SLICES_PER_WRITE) await write(waiting.splice(0));
  }
  await write(waiting);
}

/** Copies a file into the database and queues its job. Returns the job's id, which for a retry is the first one's. */
export async function enqueueFile(
  database: Database,
  upload: Upload,
  job: ReturnType<typeof newJob>,
  idempotency: Idempotency | undefined,
): Promise<string> {
  const earlier = await earlierJob(database, idempotency);
  if (earlier) return earlier;

  await database.orm
    .insert(jobs)
    .values({ ...job, state: "receiving", system: upload.system, file: upload.file.facts });
  let queued: string | undefined;
  try {
    await copyFile(database, job.id, upload);
    queued = await database.transaction(async (session) => {
      if (idempotency) {
        // A retry may have been sent while the first try was still being copied.
        await session.lock(idempotency.slot);
        const rival = await earlierJob(session, idempotency);
        if (rival) return rival;
        await keepReplies(session, job.collectionId, [{ ...idempotency, reply: job.id, recordNumbers: [] }]);
      }
      await session.orm.update(jobs).set({ state: "queued", createdAt: sql`now()` }).where(eq(jobs.id, job.id));
      return job.id;
    });
    return queued;
  } finally {
    if (queued !== job.id) await dropJob(database, job.id);
  }
}

/** Lets an `Idempotency-Key` be used afresh, because the job that it named came to nothing. */
export async function releaseKeyOf(session: Session, jobId: string): Promise<void> {
  await session.rows(sql`delete from replies where reply = ${jobId}`);
}
