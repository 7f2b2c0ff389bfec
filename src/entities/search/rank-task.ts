import { MemoryIndex, type MemoryIndexBuffers } from "../../candidates/memory-index.js";
import { Engine, type EngineSpec } from "../../check/engine.js";
import { searchableTextOf } from "../../master/searchable-text.js";
import { defineTask } from "../../threads/pool.js";
import { Query } from "./query.js";

export type Hit = { number: number; entity: number; score: number };

/** A stored record, with its cleaned values as JSON. */
export type Searchable = { number: number; entity: number; record: string };

/** Records from the database, or a range of those in the shared index. */
export type Haystack = { records: Searchable[] } | { buffers: MemoryIndexBuffers; after: number; last: number };

/** The best hit of each entity, best first; of equals, the newest. */
export function bestOf(hits: Hit[], limit: number): Hit[] {
  const entities = new Set<number>();
  return hits
    .sort((a, b) => b.score - a.score || b.number - a.number)
    .filter(({ entity }) => entities.size < limit && !entities.has(entity) && entities.add(entity));
}

/** Records are read newest first, so none that is left can outrank a full list of perfect hits. */
export const isUnbeatable = (best: Hit[], limit: number) =>
  best.length === limit && best.every(({ score }) => score >= 1);

function* recordsIn(haystack: Haystack): Generator<Searchable> {
  if ("records" in haystack) return yield* haystack.records.sort((a, b) => b.number - a.number);
  const index = new MemoryIndex(haystack.buffers);
  for (let number = haystack.last; number > haystack.after; number--) {
    const found = index.read(
      () => index.has(number) && { number, entity: index.entityOf(number), record: index.recordOf(number) },
    );
    if (found) yield found;
  }
}

export default defineTask(
  "entities/search/rank-task",
  (spec: EngineSpec, { text, limit, haystack }: { text: string; limit: number; haystack: Haystack }): Hit[] => {
    const query = new Query(text);
    const { cleaner } = Engine.of(spec);
    let best: Hit[] = [];
    for (const { number, entity, record } of recordsIn(haystack)) {
      const score = query.mayFit(record) ? query.scoreOf(searchableTextOf(JSON.parse(record), cleaner)) : 0;
      if (score <= (best[limit - 1]?.score ?? 0)) continue;
      best = bestOf([...best, { number, entity, score }], limit);
      if (isUnbeatable(best, limit)) break;
    }
    return best;
  },
);
