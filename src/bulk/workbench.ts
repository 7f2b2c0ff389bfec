import { MemoryIndex } from "../candidates/memory-index.js";
import type { CollectionKind } from "../match/identity.js";
import { type Features, LOOSE } from "../match/master-view.js";
import type { Model } from "../match/model.js";
import type { MatchPolicy } from "../match/policy.js";
import type { Links } from "../match/resolve.js";
import type { Training } from "../match/train.js";
import type { Pool } from "../threads/pool.js";
import joinTask, { type Grouping } from "./join-task.js";
import linkTask from "./link-task.js";
import orderTask from "./order-task.js";
import trainTask from "./train-task.js";

const RECORDS_PER_SLICE = 2000;

/** A private index of many records, trained on and resolved on the pool. Imports, training and `dedupe` use it. */
export class Workbench {
  readonly index = new MemoryIndex();

  constructor(private readonly pool: Pool) {}

  addLoose(number: number, features: Features, distinctSet = 0): void {
    const constraints = distinctSet ? { distinctSet, same: [], different: [] } : undefined;
    this.index.put({ number, entity: LOOSE, features, constraints, id: "", record: "" });
  }

  train(kind: CollectionKind, policy: MatchPolicy | undefined): Promise<Training> {
    return this.pool.run(trainTask, { buffers: this.index.buffers, kind, policy }, undefined);
  }

  /** `loose` is ascending. `onSlice` hears how many records have been compared, and may throw to stop. */
  async resolve(
    loose: Int32Array,
    model: Model,
    policy: MatchPolicy | undefined,
    onSlice?: (done: number) => unknown,
  ): Promise<Grouping> {
    const context = { buffers: this.index.buffers, model, policy };
    const ordered = await this.pool.run(orderTask, context, loose);
    function* sliced() {
      for (let at = 0; at < loose.length; at += RECORDS_PER_SLICE) yield ordered.slice(at, at + RECORDS_PER_SLICE);
    }
    const slices: Links[] = [];
    for await (const links of this.pool.map(linkTask, context, sliced())) {
      slices.push(links);
      await onSlice?.(Math.min(loose.length, slices.length * RECORDS_PER_SLICE));
    }
    return this.pool.run(joinTask, context, { loose, slices });
  }
}
