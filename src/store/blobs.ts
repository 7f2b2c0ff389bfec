import { eq, sql } from "drizzle-orm";
import type { Session } from "./session.js";
import { blobChunks } from "./tables.js";

/** Large enough to be quick, small enough that a live write never waits long behind one. */
const CHUNK_BYTES = 2 ** 20;

/** `blob` is a name that the service made, never a caller's text. */
export async function getChunk(session: Session, blob: string, position: number): Promise<Uint8Array | undefined> {
  const [chunk] = await session.copyOut(
    { bytes: blobChunks.bytes },
    sql`${blobChunks} where ${blobChunks.blob} = ${blob} and ${blobChunks.position} = ${position}`,
  );
  return chunk?.bytes;
}

/** Stores a stream under a new name. */
export async function writeBlob(
  session: Session,
  blob: string,
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<void> {
  const chunk = new Uint8Array(CHUNK_BYTES);
  let [position, filled] = [0, 0];
  const flush = async () => {
    await session.copyIn(blobChunks, [{ blob, position, bytes: chunk.subarray(0, filled) }]);
    [position, filled] = [position + 1, 0];
  };
  for await (const piece of source) {
    for (let at = 0; at < piece.length; ) {
      const part = piece.subarray(at, at + CHUNK_BYTES - filled);
      chunk.set(part, filled);
      filled += part.length;
      at += part.length;
      if (filled === CHUNK_BYTES) await flush();
    }
  }
  if (filled > 0) await flush();
}

export async function* readBlob(session: Session, blob: string, from = 0): AsyncGenerator<Uint8Array> {
  for (let position = from; ; position++) {
    const chunk = await getChunk(session, blob, position);
    if (!chunk) return;
    yield chunk;
  }
}

export async function deleteBlob(session: Session, blob: string): Promise<void> {
  await session.orm.delete(blobChunks).where(eq(blobChunks.blob, blob));
}
