import { type LentMaster, readerOf } from "../../candidates/candidate-index.js";
import type { IndexedRecord } from "../../candidates/neighbourhood.js";
import { Engine, type EngineSpec } from "../../check/engine.js";
import type { Comparison } from "../../match/comparison.js";
import { keysOf } from "../../match/keys.js";
import { nominate } from "../../match/nominate.js";
import type { MatchPolicy } from "../../match/policy.js";
import { createScorer } from "../../match/scorer.js";
import { defineTask } from "../../threads/pool.js";

/** Two records, compared under the policy on trial. `was` is the decision under the one in use. */
export type TriedPair = { a: number; b: number; comparison: Comparison; was: Comparison["decision"] };

type Input = { master: LentMaster; probes: IndexedRecord[]; policy: MatchPolicy | undefined };

/** Compares each probe with the candidate that fits it best, under a policy and under the one in use. */
export default defineTask("entities/training/pairs-task", (spec: EngineSpec, { master, probes, policy }: Input) => {
  const inUse = Engine.of(spec).scorer;
  const onTrial = createScorer(spec.model, policy);
  const read = readerOf(master);
  return probes.flatMap(({ number, features }): TriedPair[] =>
    read((view) => {
      const candidates = [...nominate(view, keysOf(features))].filter((other) => other !== number);
      const bestUnder = (scorer: typeof inUse) => {
        scorer.hold(features);
        const weighed = candidates.map((other) => ({ other, weight: scorer.weigh(view.featuresOf(other), -Infinity) }));
        return weighed.sort((x, y) => y.weight - x.weight || x.other - y.other)[0]?.other;
      };
      return [...new Set([bestUnder(onTrial), bestUnder(inUse)])].flatMap((other) => {
        if (other === undefined) return [];
        const comparison = onTrial.explain(features, view.featuresOf(other));
        const was = inUse.explain(features, view.featuresOf(other)).decision;
        return [{ a: Math.min(number, other), b: Math.max(number, other), comparison, was }];
      });
    }),
  );
});
