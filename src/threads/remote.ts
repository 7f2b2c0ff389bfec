import { parentPort, Worker } from "node:worker_threads";
import { Problem, type ProblemKind } from "../problem.js";

type Failure = {
  message: string;
  stack?: string;
  code?: string;
  kind?: ProblemKind;
  extensions?: Problem["extensions"];
};
type Reply = { id: number; result?: unknown; failure?: Failure };
type Pending = { resolve: (result: never) => void; reject: (error: Error) => void };

/** Threads run the built code, also when their parent runs from source under test. */
export const builtModule = (path: string) => new URL(`../../dist/${path}.js`, import.meta.url);

function errorOf({ message, kind, extensions, ...rest }: Failure): Error {
  return kind ? new Problem(kind, message, extensions) : Object.assign(new Error(message), rest);
}

/** A worker thread that answers calls. Its module calls `answerCalls`. */
export class Remote<Call> {
  private readonly worker: Worker;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private ended: Error | undefined;

  constructor(path: string) {
    this.worker = new Worker(builtModule(path));
    this.worker.on("message", ({ id, result, failure }: Reply) => {
      const pending = this.pending.get(id);
      this.pending.delete(id);
      if (failure) pending?.reject(errorOf(failure));
      else pending?.resolve(result as never);
    });
    this.worker.on("error", (error) => this.end(error));
    this.worker.on("exit", () => this.end(new Problem("unavailable", "A worker thread has stopped.")));
  }

  get isAlive(): boolean {
    return this.ended === undefined;
  }

  call<Result>(call: Call): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      const id = ++this.lastId;
      this.worker.postMessage({ id, call });
      this.pending.set(id, { resolve, reject });
    });
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }

  private end(error: Error): void {
    this.ended ??= error;
    for (const { reject } of this.pending.values()) reject(error);
    this.pending.clear();
  }
}

export function answerCalls<Call>(answer: (call: Call) => unknown): void {
  parentPort?.on("message", async ({ id, call }: { id: number; call: Call }) => {
    try {
      parentPort?.postMessage({ id, result: await answer(call) });
    } catch (error) {
      const { message, stack, code, kind, extensions } = error as Failure;
      parentPort?.postMessage({ id, failure: { message, stack, code, kind, extensions } });
    }
  });
}
