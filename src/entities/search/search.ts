import type { MeilisearchServer } from "../../candidates/meilisearch-server.js";
import type { Collection } from "../../collections/collection.js";
import { findEntityRows } from "../../master/entity-lookup.js";
import { selectById } from "../../master/revision.js";
import { numberOf } from "../../store/columns.js";
import { goldenOfEntities, type Reader } from "../golden/read-golden.js";
import { entityIdIn, selectRecords } from "../rows.js";
import { fromMemory, fromServers, type Sweep } from "./haystacks.js";
import rankTask, { bestOf, type Hit, isUnbeatable } from "./rank-task.js";

const ID_SCORE = 2;

/** The record or entity whose id the text is. */
async function hitsById({ database, id }: Collection, text: string): Promise<Hit[]> {
  const rows = [...(await selectById(database, id, [text])), ...(await findEntityRows(database, id, text)).slice(0, 1)];
  return rows.map(({ uid, entityUid }) => ({ number: numberOf(uid), entity: numberOf(entityUid), score: ID_SCORE }));
}

/** The entities that best fit some free text. The index only nominates: one ranking decides, on the pool. */
export async function searchMaster(
  reader: Reader,
  meilisearch: MeilisearchServer | undefined,
  { q: text, limit }: { q: string; limit: number },
) {
  const { collection, pool } = reader;
  const sweep: Sweep = { collection, head: await collection.head(), text, isComplete: true };
  async function* tasks() {
    const haystacks = meilisearch ? fromServers(sweep, meilisearch) : fromMemory(sweep);
    for await (const haystack of haystacks) yield { text, limit, haystack };
  }
  let best = await hitsById(collection, text);
  for await (const hits of pool.map(rankTask, collection.engine.spec, tasks())) {
    best = bestOf([...best, ...hits], limit);
    if (isUnbeatable(best, limit)) break;
  }

  const numbers = best.map(({ number }) => number);
  const rows = await selectRecords(collection.database, collection.id, numbers);
  const entities = [...rows.values()].map(({ entityUid }) => numberOf(entityUid));
  const golden = new Map((await goldenOfEntities(reader, entities)).map((entity) => [entity.id, entity]));
  const hits = best.flatMap(({ number, score }) => {
    const row = rows.get(number);
    const entity = row && golden.get(entityIdIn(row));
    return row && entity ? [{ ...entity, recordId: row.id, score: Number(score.toFixed(2)) }] : [];
  });
  return { hits, isComplete: sweep.isComplete };
}
