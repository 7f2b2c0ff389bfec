import { MemoryIndex, type MemoryIndexBuffers } from "../candidates/memory-index.js";
import type { CollectionKind } from "../match/identity.js";
import type { MatchPolicy } from "../match/policy.js";
import { train } from "../match/train.js";
import { defineTask } from "../threads/pool.js";

type Context = { buffers: MemoryIndexBuffers; kind: CollectionKind; policy: MatchPolicy | undefined };

export default defineTask("bulk/train-task", ({ buffers, kind, policy }: Context, _input: undefined) => {
  const view = new MemoryIndex(buffers);
  return train(view, view.numbers(), kind, policy);
});
