import type { JobKind } from "../jobs/job-run.js";
import { matchingProfileOf } from "./matching-profile.js";
import { jobBatches, runPass } from "./run-pass.js";

// Neither keeps a checkpoint: they change nothing, so after a crash they start again.

export const profileJob: JobKind = {
  quotesValues: true,
  async run(job) {
    const { core, collection } = job;
    const report = await runPass(core.pool, { kind: "profile", spec: collection.engine.spec }, jobBatches(job));
    return job.file ? report : { ...report, matching: await matchingProfileOf(collection) };
  },
};

export const discoverJob: JobKind = {
  quotesValues: true,
  run: (job) => runPass(job.core.pool, { kind: "discover", spec: job.collection.engine.spec }, jobBatches(job)),
};
