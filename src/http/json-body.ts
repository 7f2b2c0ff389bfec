import type { IncomingMessage } from "node:http";
import { Problem } from "../problem.js";

/** Far deeper than any request needs, and far shallower than the stack that validating it would use. */
export const MOST_DEPTH = 64;

const utf8 = new TextDecoder("utf-8", { fatal: true });

export const tooLarge = (mostBytes: number) =>
  new Problem("too-large", `The body is larger than ${mostBytes / 1024} KB.`);

/** Reads a whole body. One that passes the limit is refused at once, and the rest of it is not kept. */
export function readBody(incoming: IncomingMessage, mostBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > mostBytes) reject(tooLarge(mostBytes));
      else chunks.push(chunk);
    });
    incoming.on("end", () => resolve(Buffer.concat(chunks)));
    incoming.on("error", reject);
  });
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isDeeperThan(levels - 1, member));
}

function refusing<Result>(detail: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const [position] = / at position \d+/.exec(String(error)) ?? [""];
    throw new Problem("invalid-request", `${detail}${position}.`);
  }
}

/** The framework's own reading would turn each byte that is not UTF-8 into U+FFFD, and so store a damaged name. */
export function parseJsonBody(bytes: Uint8Array): unknown {
  const text = refusing("The body is not valid UTF-8, as JSON must be", () => utf8.decode(bytes));
  const value = refusing("The body is not valid JSON", () => JSON.parse(text));
  if (isDeeperThan(MOST_DEPTH, value))
    throw new Problem("invalid-request", `The body is nested more than ${MOST_DEPTH} levels deep.`);
  return value;
}
