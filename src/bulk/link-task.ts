import { findLinks } from "../match/resolve.js";
import { defineTask } from "../threads/pool.js";
import { type BenchContext, openBench } from "./bench-context.js";

export default defineTask("bulk/link-task", (context: BenchContext, slice: Int32Array) => {
  const { pairing, scorer } = openBench(context);
  return findLinks(pairing, scorer, slice);
});
