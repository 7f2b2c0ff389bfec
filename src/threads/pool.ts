import { availableParallelism } from "node:os";
import { mapAhead } from "./map-ahead.js";
import { Remote } from "./remote.js";

/**
 * Work for the pool. It must be the default export of the module at `path` (under src/, with no ending). The context
 * is large and seldom changes: a worker is sent each one once, and sees the same object on every later call.
 */
export type Task<Context extends object, Input, Output> = {
  path: string;
  run(context: Context, input: Input): Output | Promise<Output>;
};

export const defineTask = <Context extends object, Input, Output>(
  path: string,
  run: Task<Context, Input, Output>["run"],
): Task<Context, Input, Output> => ({ path, run });

export type PoolCall = { path: string; contextId: number; context?: object; forget?: number; input: unknown };

type Member = { remote: Remote<PoolCall>; contexts: Set<number> };

const CONTEXTS_PER_WORKER = 4;
/** An idle worker holds its own copy of every lexicon, and whatever shared memory it last saw. */
const IDLE_MS = 20_000;

/** Worker threads for batches, training and other long work, so that the main thread stays free for single checks. */
export class Pool {
  private readonly members = new Set<Member>();
  private readonly idle = new Map<Member, NodeJS.Timeout>();
  private readonly queue: ((member: Member) => void)[] = [];
  private readonly contextIds = new WeakMap<object, number>();
  private lastContextId = 0;

  constructor(readonly size = availableParallelism()) {}

  /** Tasks that are waiting for a worker. */
  get backlog(): number {
    return this.queue.length;
  }

  async run<Context extends object, Input, Output>(
    { path }: Task<Context, Input, Output>,
    context: Context,
    input: Input,
  ): Promise<Output> {
    const member = await this.take();
    try {
      return await member.remote.call<Output>({ path, input, ...this.introduce(member, context) });
    } finally {
      this.giveBack(member);
    }
  }

  /** Runs a task on each input, a few at a time, and yields the outputs in order. */
  map<Context extends object, Input, Output>(
    task: Task<Context, Input, Output>,
    context: Context,
    inputs: AsyncIterable<Input> | Iterable<Input>,
  ): AsyncGenerator<Output> {
    return mapAhead(inputs, this.size, (input) => this.run(task, context, input));
  }

  async close(): Promise<void> {
    await Promise.all([...this.members].map((member) => this.dismiss(member)));
  }

  private introduce({ contexts }: Member, context: object): Pick<PoolCall, "contextId" | "context" | "forget"> {
    const contextId = this.contextIds.get(context) ?? ++this.lastContextId;
    this.contextIds.set(context, contextId);
    const isKnown = contexts.delete(contextId);
    contexts.add(contextId);
    if (isKnown) return { contextId };
    const [oldest] = contexts;
    if (contexts.size <= CONTEXTS_PER_WORKER || oldest === undefined) return { contextId, context };
    contexts.delete(oldest);
    return { contextId, context, forget: oldest };
  }

  private take(): Member | Promise<Member> {
    for (const [member, timer] of this.idle) {
      clearTimeout(timer);
      this.idle.delete(member);
      return member;
    }
    if (this.members.size >= this.size) return new Promise((resolve) => this.queue.push(resolve));
    const member = { remote: new Remote<PoolCall>("threads/pool-worker"), contexts: new Set<number>() };
    this.members.add(member);
    return member;
  }

  private async giveBack(member: Member): Promise<void> {
    if (member.remote.isAlive) this.idle.set(member, setTimeout(() => this.dismiss(member), IDLE_MS).unref());
    else this.members.delete(member);
    this.queue.shift()?.(await this.take());
  }

  private async dismiss(member: Member): Promise<void> {
    clearTimeout(this.idle.get(member));
    this.idle.delete(member);
    this.members.delete(member);
    await member.remote.close();
  }
}
