import { Engine, type EngineSpec } from "../../check/engine.js";
import { type Batch, recordsIn } from "../../profile/batch.js";
import { defineTask } from "../../threads/pool.js";
import { compileKnowledge } from "../compile.js";
import { MAX_VALUE_LENGTH } from "../document.js";

type Input = { batch: Batch; domains: string[] };

/** For each domain, the cleaned values in a batch that it neither lists nor refuses. */
export default defineTask(
  "knowledge/outside/unlisted-task",
  (spec: EngineSpec, { batch, domains }: Input): string[][] => {
    const { cleaner, reference } = Engine.of(spec);
    const knowledge = compileKnowledge(spec.cleaning.knowledge);
    const wanted = domains.map((name) => ({ domain: knowledge.domain(name), values: new Set<string>() }));
    for (const { record, options } of recordsIn(batch)) {
      // What a service said before is asked again.
      const { fields } = cleaner.clean(record, { ...options, kept: undefined, reference }).cleaned;
      for (const [name, { output, status }] of Object.entries(fields)) {
        if (status === "invalid" || output === "" || output.length > MAX_VALUE_LENGTH) continue;
        const bound = cleaner.bindingOf(name).domain;
        const found = wanted.find(({ domain }) => domain?.name === bound);
        if (found?.domain && !found.domain.lists(output)) found.values.add(output);
      }
    }
    return wanted.map(({ values }) => [...values]);
  },
);
