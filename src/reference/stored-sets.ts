import { randomUUID } from "node:crypto";
import { and, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { deleteBlob, readBlob, writeBlob } from "../store/blobs.js";
import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import type { LoadReport } from "./file/load-report.js";
import { IMAGE_VERSION, type ReferenceSet } from "./reference-set.js";
import { referenceSets } from "./tables.js";

export type StoredSet = typeof referenceSets.$inferSelect & { name: string };

/** Storing an image takes seconds, so one that is still unnamed after an hour was cut off by a crash. */
const ABANDONED = and(isNull(referenceSets.name), sql`${referenceSets.loadedAt} < now() - interval '1 hour'`);

export const newBlobName = () => `reference/${randomUUID()}`;

/** Deletes the sets that fit, with their images, and says how many there were. Replicas take turns. */
async function drop(session: Session, where: SQL | undefined): Promise<number> {
  await session.lock("dq-firewall reference sets");
  const dropped = await session.orm.delete(referenceSets).where(where).returning({ blob: referenceSets.blob });
  for (const { blob } of dropped) await deleteBlob(session, blob);
  return dropped.length;
}

/** Stores the image outside any transaction, so that live writes go on between its chunks; then swaps it in. */
export async function storeSet(database: Database, blob: string, { name, image }: ReferenceSet, report: LoadReport) {
  await database.transaction((session) => drop(session, ABANDONED));
  await database.orm
    .insert(referenceSets)
    .values({ blob, imageVersion: IMAGE_VERSION, bytes: image.byteLength, report });
  await writeBlob(database, blob, [new Uint8Array(image)]);
  await database.transaction(async (session) => {
    await drop(session, eq(referenceSets.name, name));
    const named = await session.orm
      .update(referenceSets)
      .set({ name })
      .where(eq(referenceSets.blob, blob))
      .returning({ blob: referenceSets.blob });
    if (named.length === 0) throw new Error("A reference image took so long to store that it was swept away.");
  });
}

/** Whether there was such a set. */
export async function dropSet(database: Database, name: string): Promise<boolean> {
  return (await database.transaction((session) => drop(session, eq(referenceSets.name, name)))) > 0;
}

export async function storedSets(session: Session): Promise<StoredSet[]> {
  const rows = await session.orm
    .select()
    .from(referenceSets)
    .where(isNotNull(referenceSets.name))
    .orderBy(referenceSets.name);
  return rows as StoredSet[];
}

/** Nothing, if the set was replaced or deleted while it was being read. */
export async function readSet(session: Session, { name, blob, bytes }: StoredSet): Promise<ReferenceSet | undefined> {
  const image = new SharedArrayBuffer(bytes);
  let filled = 0;
  for await (const chunk of readBlob(session, blob)) {
    new Uint8Array(image).set(chunk, filled);
    filled += chunk.length;
  }
  return filled === bytes ? { name, image } : undefined;
}
