import { MIMEType } from "node:util";
import { Problem } from "../../problem.js";

export const MEDIA_TYPES = {
  ndjson: "application/x-ndjson",
  json: "application/json",
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
} as const;

/** `csv` stands for any separator, tabs too. */
export type FileFormat = keyof typeof MEDIA_TYPES;

/** Undefined marks the types that say nothing about the content, which then speaks for itself. */
const FORMATS = new Map<string, FileFormat | undefined>([
  ...Object.entries(MEDIA_TYPES).map(([format, type]) => [type, format as FileFormat] as const),
  ["application/ndjson", "ndjson"],
  ["application/jsonl", "ndjson"],
  ["application/x-jsonlines", "ndjson"],
  ["application/csv", "csv"],
  ["text/tab-separated-values", "csv"],
  // Browsers on Windows send CSV files as this.
  ["application/vnd.ms-excel", undefined],
  ["text/plain", undefined],
  ["application/gzip", undefined],
  ["application/x-gzip", undefined],
  ["application/octet-stream", undefined],
  // What curl sends unless told otherwise.
  ["application/x-www-form-urlencoded", undefined],
]);

/** What a `Content-Type` header says about how to read the body. */
export function readOptionsOf(contentType: string | undefined): { format?: FileFormat; charset?: string } {
  if (!contentType) return {};
  const essence = contentType.split(";")[0]?.trim().toLowerCase() ?? "";
  if (!FORMATS.has(essence)) {
    const offered = Object.values(MEDIA_TYPES).join(", ");
    throw new Problem("unsupported-media-type", `${essence} is not read. Send the file itself as one of ${offered}.`);
  }
  return { format: FORMATS.get(essence), charset: new MIMEType(contentType).params.get("charset") ?? undefined };
}
