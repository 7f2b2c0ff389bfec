import { goldenOfEntities, type Reader } from "../entities/golden/read-golden.js";
import { selectById } from "../master/revision.js";
import { numberOf } from "../store/columns.js";
import { mapAhead } from "../threads/map-ahead.js";
import { counterpartOf, type ResultLine } from "./result-line.js";
import { bytesOf, linesIn } from "./slice.js";
import type { View } from "./tasks/render-slice.js";

/** Adds golden values to a slice of results. It goes by the records, since their entities may have changed since. */
async function appendGolden(reader: Reader, bytes: Uint8Array): Promise<Uint8Array> {
  const { database, id } = reader.collection;
  const lines = linesIn<ResultLine>(bytes);
  const recordIds = lines.flatMap((line) => counterpartOf(line)?.recordId ?? []);
  const entities = (await selectById(database, id, recordIds)).map(({ entityUid }) => numberOf(entityUid));
  const byRecord = new Map<string | undefined, ResultLine["golden"]>();
  for (const { recordIds, golden } of await goldenOfEntities(reader, entities)) {
    for (const recordId of recordIds) byRecord.set(recordId, golden);
  }
  for (const line of lines) line.golden = byRecord.get(counterpartOf(line)?.recordId);
  return bytesOf(lines);
}

export function withGoldenIfAsked(reader: Reader, { golden }: View, results: AsyncIterable<Uint8Array>) {
  return golden ? mapAhead(results, 1, (bytes) => appendGolden(reader, bytes)) : results;
}
