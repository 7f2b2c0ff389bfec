import { createCleaner } from "../check/cleaner.js";
import { Engine, type EngineSpec } from "../check/engine.js";
import { compileKnowledge, type PublishedKnowledge } from "../knowledge/compile.js";
import { createPreview, type PreviewReport } from "../knowledge/preview.js";
import { defineTask } from "../threads/pool.js";
import type { Accumulator } from "./accumulator.js";
import { type Batch, recordsIn } from "./batch.js";
import { createDiscovery, type DiscoveryReport } from "./discovery.js";
import type { ProfileReport } from "./profile-report.js";
import { createProfiler } from "./profiler.js";

export type Reports = {
  profile: ProfileReport;
  discover: DiscoveryReport;
  queue: DiscoveryReport;
  preview: PreviewReport;
};

/** One pass over many records. `draft` is the knowledge to hold against the collection's own. */
export type Pass<Kind = keyof Reports> = { kind: Kind; spec: EngineSpec; draft?: PublishedKnowledge };

export function accumulatorFor({ kind, spec, draft = spec.cleaning.knowledge }: Pass): Accumulator<unknown, unknown> {
  const { cleaner } = Engine.of(spec);
  const { settings } = spec.cleaning;
  if (kind === "profile") return createProfiler(cleaner, settings.country);
  const knowledge = compileKnowledge(draft);
  const draftCleaner = createCleaner({ ...settings, knowledge });
  if (kind === "preview") return createPreview(cleaner, draftCleaner);
  return createDiscovery(draftCleaner, knowledge, { listedOnly: kind === "queue" });
}

/** Tallies a batch, or makes the report from the merged tally. */
export default defineTask("profile/pass-task", (pass: Pass, input: Batch | { tally: unknown }): unknown => {
  const accumulator = accumulatorFor(pass);
  if ("tally" in input) {
    accumulator.merge(input.tally);
    return accumulator.report();
  }
  const { reference } = Engine.of(pass.spec);
  for (const { record, options } of recordsIn(input)) accumulator.add(record, { ...options, reference });
  return accumulator.tally;
});
