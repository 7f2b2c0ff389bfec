import { MemoryIndex, type MemoryIndexBuffers } from "../candidates/memory-index.js";
import type { Model } from "../match/model.js";
import type { MatchPolicy } from "../match/policy.js";
import { Pairing } from "../match/resolve.js";
import { createScorer, type Scorer } from "../match/scorer.js";

/** A workbench's records, which nothing changes while a task runs, and the model to score them with. */
export type BenchContext = { buffers: MemoryIndexBuffers; model: Model; policy: MatchPolicy | undefined };

type Bench = { view: MemoryIndex; pairing: Pairing; scorer: Scorer };

const opened = new WeakMap<BenchContext, Bench>();

export function openBench(context: BenchContext): Bench {
  const known = opened.get(context);
  if (known) return known;
  const view = new MemoryIndex(context.buffers);
  const bench = { view, pairing: new Pairing(view), scorer: createScorer(context.model, context.policy) };
  opened.set(context, bench);
  return bench;
}
