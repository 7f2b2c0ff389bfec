import { randomUUID } from "node:crypto";
import { readSync } from "node:fs";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const CHUNK_BYTES = 64 * 1024;

/** Bytes parked on disk. The file has no name once it is open, so not even a crash leaves personal data behind. */
export class Spool {
  size = 0;

  private constructor(private readonly file: FileHandle) {}

  static async create(): Promise<Spool> {
    const path = join(tmpdir(), `dq-firewall-${randomUUID()}`);
    const file = await open(path, "ax+", 0o600);
    await unlink(path);
    return new Spool(file);
  }

  static async of(chunks: AsyncIterable<Uint8Array>): Promise<Spool> {
    const spool = await Spool.create();
    try {
      for await (const chunk of chunks) await spool.append(chunk);
      return spool;
    } catch (error) {
      await spool.close();
      throw error;
    }
  }

  async append(bytes: Uint8Array): Promise<void> {
    await this.file.appendFile(bytes);
    this.size += bytes.length;
  }

  async read(start: number, end: number): Promise<Buffer> {
    const bytes = Buffer.allocUnsafeSlow(end - start);
    await this.file.read(bytes, 0, bytes.length, start);
    return bytes;
  }

  readText(start: number, end: number): string {
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.file.fd, bytes, 0, bytes.length, start);
    return bytes.toString();
  }

  async *chunks(start = 0, end = this.size): AsyncGenerator<Buffer> {
    for (let at = start; at < end; at += CHUNK_BYTES) yield await this.read(at, Math.min(at + CHUNK_BYTES, end));
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
