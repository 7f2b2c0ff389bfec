import { MemoryIndex, type MemoryIndexBuffers } from "../candidates/memory-index.js";
import type { Model } from "../match/model.js";
import type { MatchPolicy } from "../match/policy.js";
import { createScorer, type Scorer } from "../match/scorer.js";

/** A workbench's records, which nothing changes while a task runs, and the model to score them with. */
export type BenchContext = { buffers: MemoryIndexBuffers; model: Model; policy: MatchPolicy | undefined };

const opened = new WeakMap<BenchContext, { view: MemoryIndex; scorer: Scorer }>();

export function openBench(context: BenchContext): { view: MemoryIndex; scorer: Scorer } {
  const bench = opened.get(context) ?? {
    view: new MemoryIndex(context.buffers),
    scorer: createScorer(context.model, context.policy),
  };
  opened.set(context, bench);
  return bench;
}
