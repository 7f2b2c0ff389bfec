import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Collection } from "../collections/collection.js";
import type { Services } from "../services.js";
import type { Gauge, Reading } from "./gauges.js";

/** Metrics matter most when a server is away, so collecting them does not wait long for one. */
const PATIENCE_MS = 2000;

function answerOf<Answer>(asked: Promise<Answer>): Promise<Answer | undefined> {
  return Promise.race([asked.catch(() => undefined), sleep(PATIENCE_MS, undefined, { ref: false })]);
}

/** A figure for each collection. One that is not known just now is NaN, since the SDK would repeat its last value. */
function byCollection({ collections }: Services, read: (collection: Collection) => Promise<number | null>) {
  const readingOf = async (collection: Collection): Promise<Reading> => [
    (await answerOf(read(collection))) ?? Number.NaN,
    { collection: collection.name },
  ];
  return () => Promise.all(collections.all().map(readingOf));
}

async function readJobs({ database }: Services): Promise<Reading[]> {
  const counts = await answerOf(
    database.rows<{ state: string; count: number }>(
      sql`select state, count(*) from jobs where state in ('queued', 'running') group by state`,
    ),
  );
  const countOf = (state: string) => (counts ? (counts.find((row) => row.state === state)?.count ?? 0) : Number.NaN);
  return ["queued", "running"].map((state) => [countOf(state), { state }]);
}

async function readDependencies({ database, indexes: { meilisearch } }: Services): Promise<Reading[]> {
  const probes = {
    database: database.rows(sql`select 1`),
    // Not its health route, which answers a wrong key too.
    ...(meilisearch && { meilisearch: meilisearch.feeder.getRawIndexes({ limit: 1 }) }),
  };
  return Promise.all(
    Object.entries(probes).map(async ([dependency, probe]) => [
      (await answerOf<object>(probe)) ? 1 : 0,
      { dependency },
    ]),
  );
}

function readQueues({ admission, collections, pool }: Services): Reading[] {
  return [
    [admission.underWay, { queue: "requests" }],
    [collections.all().reduce((sum, { stores }) => sum + stores.backlog, 0), { queue: "stores" }],
    [pool.backlog, { queue: "workers" }],
  ];
}

export const serviceGauges = (services: Services): Gauge[] => [
  { name: "dq.up", description: "1 if a dependency answers this replica", read: () => readDependencies(services) },
  { name: "dq.queue.depth", description: "Work waiting or under way here", read: () => readQueues(services) },
  { name: "dq.jobs", description: "Unfinished jobs on all replicas, by state", read: () => readJobs(services) },
  {
    name: "dq.index.lag",
    description: "Changes that the candidate index has yet to read",
    read: byCollection(services, async (collection) => (await services.statistics.indexOf(collection)).lag),
  },
  {
    name: "dq.records",
    description: "Records stored",
    read: byCollection(services, async (collection) => (await collection.head()).recordCount),
  },
  {
    name: "dq.entities",
    description: "Entities that the records form",
    read: byCollection(services, async (collection) => (await collection.head()).entityCount),
  },
];
