import { namesakesTogether } from "../match/resolve.js";
import { defineTask } from "../threads/pool.js";
import { type BenchContext, openBench } from "./bench-context.js";

export default defineTask("bulk/order-task", (context: BenchContext, loose: Int32Array) =>
  namesakesTogether(openBench(context).view, loose),
);
