import { readReferenceFile } from "../reference/file/read-reference-file.js";
import { ReferenceIndex } from "../reference/reference-index.js";

/** An index with one set for each file's text. */
export async function referenceOf(...files: string[]): Promise<ReferenceIndex> {
  const loaded = await Promise.all(files.map((text, at) => readReferenceFile(`set-${at}`, Buffer.from(text))));
  return new ReferenceIndex(loaded.map(({ set }) => set));
}
