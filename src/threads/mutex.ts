/** Runs asynchronous work one piece at a time, in the order asked. */
export class Mutex {
  private tail: Promise<unknown> = Promise.resolve();

  run<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.tail.then(work);
    this.tail = result.catch(() => undefined);
    return result;
  }
}

/** Makes `refresh` safe to ask for often: every caller waits for a run that began after its call, and they share it. */
export function coalesced(refresh: () => Promise<void>): () => Promise<void> {
  const mutex = new Mutex();
  let waiting: Promise<void> | undefined;
  return () => {
    waiting ??= mutex.run(() => {
      waiting = undefined;
      return refresh();
    });
    return waiting;
  };
}
