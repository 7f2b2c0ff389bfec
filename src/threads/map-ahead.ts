/** Works on up to `ahead` further items while the caller uses one, and yields the outputs in order. */
export async function* mapAhead<Input, Output>(
  inputs: AsyncIterable<Input> | Iterable<Input>,
  ahead: number,
  work: (input: Input) => Promise<Output>,
): AsyncGenerator<Output> {
  const running: Promise<Output>[] = [];
  for await (const input of inputs) {
    const output = work(input);
    // A failure is thrown when its turn comes.
    output.catch(() => undefined);
    if (running.push(output) > ahead) yield* running.splice(0, 1);
  }
  yield* running;
}
