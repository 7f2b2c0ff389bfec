import { type FileSource, type ReadOptions, type Row, readRows } from "../batch/formats/read-rows.js";

/** A whole file at once. A string is the file's text, not its path. */
export async function readAll(content: FileSource, options?: ReadOptions) {
  const file = await readRows(typeof content === "string" ? Buffer.from(content) : content, options);
  const rows: Row[] = [];
  for await (const slice of file.rows) rows.push(...slice);
  return { ...file, rows };
}

export async function recordsOf(content: FileSource, options?: ReadOptions) {
  return (await readAll(content, options)).rows.map(({ record, fault }) => record ?? fault);
}
