import { sql } from "drizzle-orm";
import { selectIndexed, uidList } from "../../candidates/stored-records.js";
import type { Collection } from "../../collections/collection.js";
import type { Head } from "../../master/revision.js";
import type { Comparison } from "../../match/comparison.js";
import { keysOf } from "../../match/keys.js";
import type { MatchPolicy } from "../../match/policy.js";
import { createScorer } from "../../match/scorer.js";
import { seeded } from "../../match/training/random.js";
import { numberOf, uidOf } from "../../store/columns.js";
import { numberList } from "../../store/session.js";
import type { Reader } from "../golden/read-golden.js";
import { memberViewOf } from "../read-entity.js";
import { selectRecords } from "../rows.js";
import pairsTask, { type TriedPair } from "./pairs-task.js";

const SEED = 1;
const PROBES_PER_TASK = 100;
const BIN_BITS = 2;
/** Weights further from even odds than this fall in the outermost bins. */
const MOST_BITS = 30;
const EXAMPLES_PER_BIN = 3;
const MOST_CHANGES_SHOWN = 20;

/** The same records each time, one from each stretch of the collection, so that two previews can be compared. */
async function sampleOf({ database }: Collection, { id, lastRecord }: Head, size: number): Promise<number[]> {
  const random = seeded(SEED);
  const count = Math.min(size, lastRecord);
  const startOf = (i: number) => Math.floor((i * lastRecord) / count);
  const starts = Array.from({ length: count }, (_, i) => uidOf(id, startOf(i) + random(startOf(i + 1) - startOf(i))));
  const rows = await database.rows<{ uid: number }>(sql`
    select distinct picked.uid from unnest(${numberList(starts)}) as start, lateral (
      select uid from records where uid > start and uid < ${uidOf(id + 1, 0)}::bigint order by uid limit 1
    ) as picked order by 1`);
  return rows.map(({ uid }) => numberOf(uid));
}

async function tryOn({ collection, pool }: Reader, head: Head, sample: number[], policy: MatchPolicy | undefined) {
  const { database, index, engine, id } = collection;
  async function* tasks() {
    for (let at = 0; at < sample.length; at += PROBES_PER_TASK) {
      const where = sql`r.uid = any(${uidList(id, sample.slice(at, at + PROBES_PER_TASK))})`;
      const probes = await selectIndexed(database, { collectionId: id, generation: head.generation }, where);
      yield {
        master: await index.lend(async () => probes.flatMap(({ features }) => keysOf(features))),
        probes,
        policy,
      };
    }
  }
  const pairs = new Map<string, TriedPair>();
  for await (const tried of pool.map(pairsTask, engine.spec, tasks())) {
    for (const pair of tried) pairs.set(`${pair.a} ${pair.b}`, pair);
  }
  return [...pairs.values()].sort((x, y) => x.a - y.a || x.b - y.b);
}

function binsOf(pairs: TriedPair[]) {
  const bins = Array.from({ length: (2 * MOST_BITS) / BIN_BITS }, (_, i) => {
    const from = i * BIN_BITS - MOST_BITS;
    return { from, to: from + BIN_BITS, pairs: [] as TriedPair[] };
  });
  for (const pair of pairs) (bins.find(({ to }) => pair.comparison.weight < to) ?? bins.at(-1))?.pairs.push(pair);
  return bins;
}

function tallyOf(decisions: Comparison["decision"][]) {
  const tally = { match: 0, possible: 0, different: 0 };
  for (const decision of decisions) tally[decision] += 1;
  return tally;
}

/** How a sample's records compare with their best candidates under a policy, or under the one in use. It changes nothing. */
export async function previewPolicy(reader: Reader, input: { policy?: MatchPolicy; sample: number }) {
  const { collection } = reader;
  const { policy = collection.engine.policy } = input;
  const head = await collection.head();
  const sample = await sampleOf(collection, head, input.sample);
  const pairs = await tryOn(reader, head, sample, policy);
  const bins = binsOf(pairs).map((bin) => ({ ...bin, shown: bin.pairs.slice(0, EXAMPLES_PER_BIN) }));
  const changed = pairs.filter(({ comparison, was }) => comparison.decision !== was);
  const shownChanges = changed.slice(0, MOST_CHANGES_SHOWN);

  const numbers = [...bins.flatMap(({ shown }) => shown), ...shownChanges].flatMap(({ a, b }) => [a, b]);
  const rows = await selectRecords(collection.database, collection.id, numbers);
  const exampleOf = ({ a, b, comparison, was }: TriedPair) => {
    const records = [a, b].flatMap((number) => rows.get(number) ?? []).map((row) => memberViewOf(reader, row));
    return records.length === 2 ? [{ ...comparison, was, records }] : [];
  };
  const { matchWeight, possibleWeight } = createScorer(collection.engine.spec.model, policy);
  return {
    sampled: sample.length,
    cutOffs: { match: matchWeight, possible: possibleWeight },
    decisions: tallyOf(pairs.map(({ comparison }) => comparison.decision)),
    decisionsNow: tallyOf(pairs.map(({ was }) => was)),
    bins: bins.map(({ from, to, pairs, shown }) => ({
      from,
      to,
      count: pairs.length,
      examples: shown.flatMap(exampleOf),
    })),
    changed: { count: changed.length, examples: shownChanges.flatMap(exampleOf) },
  };
}
