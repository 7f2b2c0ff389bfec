import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import { Problem } from "../../problem.js";
import { peekBytes } from "./peek.js";
import { CHUNK_BYTES } from "./spool.js";

/** A path, the bytes themselves, or a stream of them. */
export type FileSource = string | Uint8Array | AsyncIterable<Uint8Array>;

const MEGABYTE = 1024 ** 2;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
/** Real tables shrink 5 to 30 times; a compression bomb, about 1,000 times. */
const MAX_INFLATION = 200;
const HARMLESS_BYTES = 32 * MEGABYTE;

export function refuseIfTooLarge(bytes: number, maxBytes: number, packedBytes = bytes): void {
  if (bytes > maxBytes) {
    throw new Problem("too-large", `The file holds more than the limit of ${maxBytes / MEGABYTE} MB. Split it.`);
  }
  if (bytes > HARMLESS_BYTES && bytes > packedBytes * MAX_INFLATION) {
    throw new Problem("too-large", `The file unpacks to over ${MAX_INFLATION} times its size. Send it as plain CSV.`);
  }
}

/** The file's bytes in small chunks, with any gzip undone. */
export async function* plainBytes(source: FileSource, maxBytes: number): AsyncGenerator<Uint8Array> {
  const { start, all } = await peekBytes(smallChunks(source), GZIP_MAGIC.length);
  if (start.equals(GZIP_MAGIC)) return yield* gunzipped(all, maxBytes);

  let size = 0;
  for await (const chunk of all) {
    size += chunk.length;
    refuseIfTooLarge(size, maxBytes);
    yield chunk;
  }
}

async function* smallChunks(source: FileSource): AsyncGenerator<Uint8Array> {
  if (typeof source === "string") return yield* createReadStream(source, { highWaterMark: CHUNK_BYTES });
  for await (const bytes of source instanceof Uint8Array ? [source] : source) {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      yield bytes.subarray(at, at + CHUNK_BYTES);
      // Bytes that are already in memory would otherwise be read without a pause for other requests.
      await nextTurn();
    }
  }
}

async function* gunzipped(packed: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<Uint8Array> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  let size = 0;
  try {
    // A failure of either stream surfaces in this loop, so the callback has nothing to do.
    for await (const chunk of pipeline(packed, gunzip, () => {})) {
      size += chunk.length;
      refuseIfTooLarge(size, maxBytes, gunzip.bytesWritten);
      yield chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw error;
    throw new Problem("unreadable-file", `The gzip data is damaged or cut short (${message}).`);
  }
}
