import { trainJob } from "../entities/training/train-job.js";
import { askOutsideServices } from "../knowledge/outside/job-step.js";
import { recleanJob } from "../knowledge/reclean-job.js";
import { Problem } from "../problem.js";
import { discoverJob, profileJob } from "../profile/jobs.js";
import type { JobKind } from "./job-run.js";
import { batchJob } from "./kinds/batch-job.js";
import { checkJob } from "./kinds/check-job.js";
import { importJob } from "./kinds/import-job.js";
import { revertJob } from "./kinds/revert-job.js";

/** Every kind of job, by the name that it is stored and shown under. */
export const JOB_KINDS = {
  check: { ...checkJob, before: askOutsideServices },
  import: { ...importJob, before: askOutsideServices },
  revert: revertJob,
  batch: batchJob,
  train: trainJob,
  profile: profileJob,
  discover: discoverJob,
  reclean: { ...recleanJob, before: askOutsideServices },
};

/** The kinds that `POST /jobs` starts on a file. */
export const FILE_MODES = ["check", "import", "profile", "discover"] as const satisfies KindName[];

export type KindName = keyof typeof JOB_KINDS;
export type OptionsOf<Name extends KindName> = Parameters<(typeof JOB_KINDS)[Name]["run"]>[0]["options"];

export function kindOf({ kind }: { kind: string }): JobKind {
  if (Object.hasOwn(JOB_KINDS, kind)) return JOB_KINDS[kind as KindName];
  throw new Problem("conflict", `This release has no job of the kind ${kind}.`);
}
