import { createHash } from "node:crypto";
import { pipeline, Readable } from "node:stream";
import { constants, createGunzip, createGzip } from "node:zlib";
import { Problem } from "../problem.js";

/*
 * An archive is gzip of: a signature, frames, and an empty frame. A frame is its length, its bytes, and the SHA-256 of
 * all frames so far. So no byte is used before it is known to be whole and in its place.
 */
const SIGNATURE = Buffer.from("dq-firewall backup\n");
const LENGTH_BYTES = 4;
const DIGEST_BYTES = 32;
/** PostgreSQL's limit on a row. */
const MOST_FRAME_BYTES = 2 ** 30;

type Chunks = AsyncIterable<Uint8Array>;

const damaged = () => new Problem("unreadable-file", "The backup is damaged or cut short.");
const notABackup = () => new Problem("unreadable-file", "The file is not a dq-firewall backup.");

/** A failure reaches whoever reads the last stream. */
const leaveToReader = () => undefined;

export async function* framed(frames: Chunks): AsyncGenerator<Uint8Array> {
  const hash = createHash("sha256");
  const partsOf = (frame: Uint8Array) => {
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32BE(frame.length);
    return [length, frame, hash.update(length).update(frame).copy().digest()];
  };
  yield SIGNATURE;
  for await (const frame of frames) yield* partsOf(frame);
  yield* partsOf(new Uint8Array());
}

export const compressed = (chunks: Chunks): Chunks =>
  pipeline(Readable.from(chunks, { objectMode: false }), createGzip({ level: constants.Z_BEST_SPEED }), leaveToReader);

async function* decompressed(file: Chunks): AsyncGenerator<Buffer> {
  const gunzip = createGunzip();
  let hasBegun = false;
  try {
    for await (const chunk of pipeline(Readable.from(file), gunzip, leaveToReader)) {
      hasBegun = true;
      yield chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw error;
    throw !hasBegun && message === "incorrect header check" ? notABackup() : damaged();
  }
}

/** Each call returns the next `length` bytes, or fewer at the end. */
function takerOf(chunks: AsyncIterator<Buffer>): (length: number) => Promise<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  return async (length) => {
    const parts: Buffer[] = [];
    let missing = length;
    while (missing > rest.length) {
      parts.push(rest);
      missing -= rest.length;
      const next = await chunks.next();
      rest = next.value ?? Buffer.alloc(0);
      if (next.done) break;
    }
    parts.push(rest.subarray(0, missing));
    rest = rest.subarray(missing);
    return Buffer.concat(parts);
  };
}

/** Yields the frames of an archive. It ends without throwing only if the whole file is sound. */
export async function* framesOf(file: Chunks): AsyncGenerator<Buffer> {
  const chunks = decompressed(file);
  const take = takerOf(chunks);
  const hash = createHash("sha256");
  try {
    if (!SIGNATURE.equals(await take(SIGNATURE.length))) throw notABackup();
    for (;;) {
      const length = await take(LENGTH_BYTES);
      if (length.length < LENGTH_BYTES || length.readUInt32BE() > MOST_FRAME_BYTES) throw damaged();
      const frame = await take(length.readUInt32BE());
      const digest = hash.update(length).update(frame).copy().digest();
      if (!digest.equals(await take(DIGEST_BYTES))) throw damaged();
      if (frame.length === 0) break;
      yield frame;
    }
    if ((await take(1)).length > 0) throw damaged();
  } finally {
    await chunks.return(undefined);
  }
}
