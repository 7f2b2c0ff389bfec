import { createWriteStream } from "node:fs";
import { access, constants } from "node:fs/promises";
import { dirname, extname } from "node:path";
import { pipeline } from "node:stream/promises";
import { Spool } from "../../batch/formats/spool.js";
import type { TableFormat } from "../../batch/formats/write-table.js";
import { CommandError, EXIT } from "../exit.js";
import type { OutputOptions } from "../options.js";
import { STANDARD_STREAM } from "./input.js";
import { printable, showStatus } from "./messages.js";

const FORMATS_BY_ENDING = new Map<string, TableFormat>([
  [".xlsx", "xlsx"],
  [".ndjson", "ndjson"],
  [".jsonl", "ndjson"],
  [".json", "ndjson"],
]);

export type Output = { format: TableFormat; write(chunks: AsyncIterable<Uint8Array>): Promise<void> };

async function* clearingStatus(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    if (process.stdout.isTTY) showStatus("");
    yield chunk;
  }
}

/** The file is opened only once the result is whole, so a failure leaves what it held. It may be the input. */
async function writeWhole(path: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const spool = await Spool.of(chunks);
  await pipeline(spool.chunks(), createWriteStream(path)).finally(() => spool.close());
}

/** Refuses a place that cannot be written before any work is done. */
export async function openOutput({ output = STANDARD_STREAM, format: given, json }: OutputOptions): Promise<Output> {
  const format = given ?? (json ? "ndjson" : FORMATS_BY_ENDING.get(extname(output).toLowerCase())) ?? "csv";
  if (output !== STANDARD_STREAM) {
    await access(output, constants.W_OK).catch(() => access(dirname(output), constants.W_OK));
    return { format, write: (chunks) => writeWhole(output, chunks) };
  }
  if (format === "xlsx" && process.stdout.isTTY) throw new CommandError("A workbook needs --output FILE.", EXIT.usage);
  return { format, write: (chunks) => pipeline(clearingStatus(chunks), process.stdout, { end: false }) };
}

export function print(text: string): void {
  showStatus("");
  process.stdout.write(`${text}\n`);
}

export const printJson = (value: unknown) => print(JSON.stringify(value, null, 2));

/** Rows in aligned columns, for a person to read. */
export function tableOf(rows: unknown[][]): string {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell ?? ""))));
  const widths = texts[0]?.map((_, column) => Math.max(...texts.map((row) => row[column]?.length ?? 0))) ?? [];
  const lineOf = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return texts.map((row) => lineOf(row).trimEnd()).join("\n");
}

/** Prints a service's reply: as it is with `--json`, else in words. */
export function printReply({ json }: { json?: boolean }, reply: unknown, words: string): void {
  if (json) printJson(reply);
  else print(words);
}
