/** Reads ahead until `isEnough`. `all` then yields everything from the start, and closes the source when it is left. */
export async function peek<Item>(
  source: AsyncIterable<Item>,
  isEnough: (head: Item[]) => boolean,
): Promise<{ head: Item[]; all: AsyncIterableIterator<Item> }> {
  const rest = source[Symbol.asyncIterator]();
  const head: Item[] = [];
  while (!isEnough(head)) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
  }

  // Not a generator: one that has not started would ignore `return`, and leave the source open.
  const replayed = head.values();
  const all: AsyncIterableIterator<Item> = {
    [Symbol.asyncIterator]: () => all,
    async next() {
      const next = replayed.next();
      return next.done ? rest.next() : next;
    },
    async return() {
      await rest.return?.();
      return { done: true, value: undefined };
    },
  };
  return { head, all };
}

/** The first bytes of a stream, and the whole stream again. */
export async function peekBytes(source: AsyncIterable<Uint8Array>, count: number) {
  const { head, all } = await peek(source, (chunks) => Buffer.concat(chunks).length >= count);
  return { start: Buffer.concat(head).subarray(0, count), all };
}
