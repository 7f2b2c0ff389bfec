import type { Pool } from "../threads/pool.js";
import { withGoldenIfAsked } from "./append-golden.js";
import { Spool } from "./formats/spool.js";
import { render } from "./render.js";
import { SliceWork } from "./slice-work.js";
import { storeSlice } from "./store-slice.js";
import type { View } from "./tasks/render-slice.js";
import type { Upload } from "./upload.js";

export type BatchMode = "check" | "import";

/** Rows that no plan has placed are resolved on the thread that serves the forms, so only a few at a time. */
export const IMPORT_SLICE_ROWS = 100;

/** How to stage a file whose rows will be stored. */
export const FOR_STORING = { needsIds: true, sliceRows: IMPORT_SLICE_ROWS };

async function* checked(work: SliceWork, { file }: Upload): AsyncGenerator<Uint8Array> {
  for await (const { bytes } of work.each(file.slices(), ({ bytes }) => work.check(bytes))) yield bytes;
}

async function* imported(work: SliceWork, { file, collection, actor, system }: Upload): AsyncGenerator<Uint8Array> {
  async function* stored() {
    for await (const { bytes, rows } of work.each(file.slices(), ({ bytes }) => work.prepare(bytes))) {
      const placed = await collection.write((revision) =>
        storeSlice(revision, rows, { actor, system, reason: "batch" }),
      );
      yield { bytes, placed };
    }
  }
  for await (const { bytes } of work.each(stored(), ({ bytes, placed }) => work.describe(bytes, placed))) yield bytes;
}

/** Answers each row of a file, in order, at the pace of the caller's reading. */
export async function* runBatch(pool: Pool, upload: Upload, mode: BatchMode, view: View): AsyncGenerator<Uint8Array> {
  const { collection, actor, system, file } = upload;
  const work = new SliceWork(pool, collection, { actor, system, dateOrder: file.facts.dateOrder });
  try {
    const results = mode === "check" ? checked(work, upload) : imported(work, upload);
    const answer = render(pool, file.facts, view, withGoldenIfAsked({ collection, actor, pool }, view, results));
    yield* mode === "check" ? answer : whenComplete(answer);
  } finally {
    await file.close();
  }
}

/** A 200 for an import must mean that every row is stored, whether or not the caller reads the reply to its end. */
async function* whenComplete(answer: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const spool = await Spool.of(answer);
  try {
    yield* spool.chunks();
  } finally {
    await spool.close();
  }
}
