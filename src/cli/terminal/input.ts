import { open } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { CommandError, EXIT } from "../exit.js";
import { withProgress } from "./progress.js";

export const STANDARD_STREAM = "-";

export const nameOfInput = (path: string) => (path === STANDARD_STREAM ? "standard input" : path);

/** Other formats are told from the content, but a stray first line would hide this one. */
export const formatOfInput = (path: string) => (/\.(?:ndjson|jsonl)(?:\.gz)?$/i.test(path) ? "ndjson" : undefined);

/** A file's bytes, or those of standard input for `-`, with a progress bar. */
export async function openInput(path: string, step = "Reading"): Promise<AsyncIterable<Uint8Array>> {
  if (path === STANDARD_STREAM) {
    if (process.stdin.isTTY) throw new CommandError("Name a file, or pipe one in. See --help.", EXIT.usage);
    return process.stdin;
  }
  const file = await open(path);
  const stats = await file.stat();
  if (stats.isDirectory()) throw new CommandError(`Cannot use ${path}: it is a folder.`);
  return withProgress<Uint8Array>(step, file.createReadStream(), stats.size, ({ length }) => length);
}

export async function readJson(path: string): Promise<unknown> {
  const json = await text(await openInput(path));
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new CommandError(`${nameOfInput(path)} is not JSON: ${(error as Error).message}`);
  }
}
