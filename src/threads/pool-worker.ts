import { constants, getPriority, setPriority } from "node:os";
import type { PoolCall, Task } from "./pool.js";
import { answerCalls, builtModule } from "./remote.js";

// On Linux a priority belongs to the thread, so bulk work can yield to the thread that serves the forms.
const YIELD_BY = 10;
if (process.platform === "linux") setPriority(Math.min(getPriority() + YIELD_BY, constants.priority.PRIORITY_LOW));

const contexts = new Map<number, object>();

answerCalls(async ({ path, contextId, context, forget, input }: PoolCall) => {
  if (forget !== undefined) contexts.delete(forget);
  if (context) contexts.set(contextId, context);
  const { default: task }: { default: Task<object, unknown, unknown> } = await import(builtModule(path).href);
  return task.run(contexts.get(contextId) ?? {}, input);
});
