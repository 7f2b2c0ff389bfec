let turn: Promise<void> | undefined;

/**
 * Waits until the event loop has read every request that is ready. Those who waited then pass through each stage
 * together, while its code is in the processor's cache, rather than each from end to end between system calls.
 */
export function nextTurn(): Promise<void> {
  turn ??= new Promise((resolve) =>
    setImmediate(() => {
      turn = undefined;
      resolve();
    }),
  );
  return turn;
}
