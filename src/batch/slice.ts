import { ndjsonLine } from "./formats/write-table.js";

/** Consecutive rows or results as NDJSON: the form in which they go to a worker, the database or the caller. */
export type Slice = { firstRow: number; bytes: Uint8Array };

export function linesIn<Line>(bytes: Uint8Array): Line[] {
  const texts = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString().split("\n");
  texts.pop();
  return texts.map((text) => JSON.parse(text));
}

export function bytesOf(lines: readonly unknown[]): Uint8Array {
  return Buffer.from(lines.map(ndjsonLine).join(""));
}
