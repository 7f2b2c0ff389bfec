import { joinLinks, type Links } from "../match/resolve.js";
import { defineTask } from "../threads/pool.js";
import { type BenchContext, openBench } from "./bench-context.js";

/** A resolution as typed arrays, which cross threads without stalling the one that receives them. */
export type Grouping = {
  groupCount: number;
  /** By record number; groups are numbered from 0, in order of their first loose record. */
  groupOf: Int32Array;
  /** The standing entities that group `g` joins are `entities[entityStarts[g]]` up to `entityStarts[g + 1]`. */
  entityStarts: Int32Array;
  entities: Int32Array;
  /** Pairs for review, in order of `a`, which is the later record. */
  possible: Links;
};

export default defineTask(
  "bulk/join-task",
  (context: BenchContext, { loose, slices }: { loose: Int32Array; slices: Links[] }): Grouping => {
    const { view, scorer } = openBench(context);
    const { groups, possible } = joinLinks(view, scorer, loose, slices);
    const groupOf = new Int32Array((loose.at(-1) ?? 0) + 1);
    const entityStarts = new Int32Array(groups.length + 1);
    let entityCount = 0;
    for (const [group, { records, entities }] of groups.entries()) {
      for (const record of records) groupOf[record] = group;
      entityCount += entities.length;
      entityStarts[group + 1] = entityCount;
    }
    possible.sort((one, other) => Math.max(one.a, one.b) - Math.max(other.a, other.b));
    return {
      groupCount: groups.length,
      groupOf,
      entityStarts,
      entities: Int32Array.from(groups.flatMap(({ entities }) => entities)),
      possible: {
        a: Int32Array.from(possible, ({ a, b }) => Math.max(a, b)),
        b: Int32Array.from(possible, ({ a, b }) => Math.min(a, b)),
        weight: Float32Array.from(possible, ({ weight }) => weight),
      },
    };
  },
);
