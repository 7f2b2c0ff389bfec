import { Admission } from "./access/admission.js";
import { Keys } from "./access/keys.js";
import { RateLimits } from "./access/rate-limits.js";
import { type Indexes, openIndexes } from "./candidates/indexes.js";
import { Collections } from "./collections/collections.js";
import { dropRetiredGenerations } from "./collections/generations.js";
import type { Config } from "./config.js";
import { Jobs } from "./jobs/jobs.js";
import { KnowledgeBases } from "./knowledge/knowledge-bases.js";
import { dropExpiredReplies } from "./master/replies.js";
import { ReferenceData } from "./reference/reference-data.js";
import { Statistics } from "./stats/statistics.js";
import { Database } from "./store/database.js";
import { Pool } from "./threads/pool.js";
import { repeat } from "./threads/repeat.js";

/** What jobs and other long work are given. */
export type Core = {
  config: Config;
  database: Database;
  pool: Pool;
  keys: Keys;
  knowledgeBases: KnowledgeBases;
  reference: ReferenceData;
  indexes: Indexes;
  collections: Collections;
};

export type Services = Core & {
  jobs: Jobs;
  statistics: Statistics;
  rateLimits: RateLimits;
  admission: Admission;
  close(): Promise<void>;
};

const UPKEEP_MS = 10_000;

async function openCore(config: Config, database: Database, pool: Pool): Promise<Core> {
  const keys = await Keys.open(database, config.adminKey);
  const knowledgeBases = await KnowledgeBases.open(database);
  const reference = await ReferenceData.open(database, pool);
  const indexes = await openIndexes(database, config);
  const collections = await Collections.open({ database, pool, knowledgeBases, reference, openIndex: indexes.open });
  return { config, database, pool, keys, knowledgeBases, reference, indexes, collections };
}

export async function openServices(config: Config): Promise<Services> {
  const database = await Database.open(config);
  const pool = new Pool();
  const core = await openCore(config, database, pool).catch(async (error) => {
    await Promise.all([pool.close(), database.close()]);
    throw error;
  });
  const { keys, reference, collections, indexes } = core;
  const feeder = indexes.startFeeder(collections);
  const jobs = new Jobs(core);
  const statistics = new Statistics(core, feeder);
  // Each on its own, so that one that is slow or failing holds up no other.
  const duties = {
    "Dropping expired replies": () => dropExpiredReplies(database),
    "Dropping retired generations": () => dropRetiredGenerations(database, feeder && ((id) => feeder.drop(id))),
    "Building index generations": collections.buildGenerations,
    // In case a notice from another replica was lost, or a reload failed.
    "Reloading keys": keys.reload,
    "Reloading reference data": reference.reload,
    "Reloading collections": collections.reload,
  };
  const upkeep = Object.entries(duties).map(([what, duty]) => repeat(what, UPKEEP_MS, duty));
  return {
    ...core,
    jobs,
    statistics,
    rateLimits: new RateLimits(),
    admission: new Admission(config.mostRequestsUnderWay),
    async close() {
      await Promise.all([
        collections.close(),
        jobs.close(),
        ...upkeep.map((duty) => duty.stop()),
        statistics.close(),
        feeder?.close(),
      ]);
      await Promise.all([pool.close(), database.close()]);
    },
  };
}
