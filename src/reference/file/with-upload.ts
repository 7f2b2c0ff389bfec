import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refuseIfTooLarge } from "../../batch/formats/bytes.js";
import { MAX_REFERENCE_BYTES } from "./read-reference-file.js";

export type Upload = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

async function* withinLimit(upload: Upload): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of upload) {
    bytes += chunk.length;
    refuseIfTooLarge(bytes, MAX_REFERENCE_BYTES);
    yield chunk;
  }
}

/** Parks an upload in a file that a worker thread can open, for as long as `work` takes. */
export async function withUpload<Result>(upload: Upload, work: (path: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "dq-firewall-reference-"));
  try {
    const path = join(folder, "upload");
    await writeFile(path, withinLimit(upload));
    return await work(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
