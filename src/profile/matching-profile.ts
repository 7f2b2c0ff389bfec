import { setImmediate as yieldToRequests } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Collection } from "../collections/collection.js";
import { possiblePairs, records } from "../master/tables.js";
import { inScope, numberOf } from "../store/columns.js";
import type { MatchingProfile } from "./profile-report.js";

const BAND_WIDTH = 5;
const SAMPLED_ENTITIES = 2000;
const ENTITIES_AT_ONCE = 100;

/** Weighs two records of each of a sample of entities. The weights of past matches are not stored. */
async function* matchedWeights(collection: Collection): AsyncGenerator<number> {
  const pairs = await collection.database.rows<{ first: number; last: number }>(sql`
    select min(${records.uid}) as first, max(${records.uid}) as last from ${records}
    where ${inScope(records.uid, collection.id)} group by ${records.entityUid} having count(*) > 1
    order by hashint8(${records.entityUid}) limit ${SAMPLED_ENTITIES}`);
  while (pairs.length > 0) {
    const numbers = pairs
      .splice(0, ENTITIES_AT_ONCE)
      .map(({ first, last }) => [numberOf(first), numberOf(last)] as const);
    const { index, engine } = collection;
    const view = await index.forCheck({ records: numbers.flat() });
    yield* numbers
      .filter(([a, b]) => view.has(a) && view.has(b))
      .map(([a, b]) => engine.scorer.explain(view.featuresOf(a), view.featuresOf(b)).weight);
    await yieldToRequests();
  }
}

export async function matchingProfileOf(collection: Collection): Promise<MatchingProfile> {
  const { database, id } = collection;
  const entitySizes = await database.rows<{ size: number; entities: number }>(sql`
    select size, count(*) as entities
    from (select count(*) as size from ${records} where ${inScope(records.uid, id)} group by ${records.entityUid}) sizes
    group by size order by size`);
  const possible = await database.rows<{ band: number; pairs: number }>(sql`
    select floor(${possiblePairs.weight} / ${BAND_WIDTH})::int as band, count(*) as pairs
    from ${possiblePairs} where ${inScope(possiblePairs.aUid, id)} group by 1`);

  const bands = new Map<number, MatchingProfile["weights"][number]>();
  for (const { band, pairs } of possible) bands.set(band, { from: band * BAND_WIDTH, matched: 0, possible: pairs });
  for await (const weight of matchedWeights(collection)) {
    const band = Math.floor(weight / BAND_WIDTH);
    const counts = bands.get(band) ?? { from: band * BAND_WIDTH, matched: 0, possible: 0 };
    counts.matched += 1;
    bands.set(band, counts);
  }
  return { entitySizes, weights: [...bands.values()].sort((a, b) => a.from - b.from) };
}
