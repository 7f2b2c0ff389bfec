import { showStatus } from "./messages.js";

const BAR_WIDTH = 30;
const REDRAW_MS = 100;

/** One step's bar, shown on a terminal only. Without a share it shows just the step's name. */
export function progressOf(step: string): (share?: number) => void {
  const start = performance.now();
  let drawnAt = start;
  showStatus(`${step}…`);
  return (share) => {
    const now = performance.now();
    if (!share || now - drawnAt < REDRAW_MS) return;
    drawnAt = now;
    const done = Math.min(1, share);
    const bar = "█".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const secondsLeft = Math.ceil(((now - start) * (1 - done)) / done / 1000);
    showStatus(`${step} ${bar} ${Math.floor(done * 100)}%, ${secondsLeft} s left`);
  };
}

/** Passes items on, and shows the share of `total` that has gone by. */
export async function* withProgress<Item>(
  step: string,
  items: AsyncIterable<Item>,
  total: number | undefined,
  sizeOf: (item: Item) => number,
): AsyncGenerator<Item> {
  const show = progressOf(step);
  let done = 0;
  for await (const item of items) {
    done += sizeOf(item);
    show(total && done / total);
    yield item;
  }
}
