import { setTimeout as sleep } from "node:timers/promises";
import { logFailure } from "../telemetry/log.js";

export type Repeating = { stop(): Promise<void> };

/** Runs background work again and again, with a pause after each round. A round that fails is logged. */
export function repeat(what: string, pauseMs: number, round: (signal: AbortSignal) => Promise<void>): Repeating {
  const stopper = new AbortController();
  const { signal } = stopper;
  const rounds = (async () => {
    let isFailing = false;
    while (!signal.aborted) {
      try {
        await round(signal);
        isFailing = false;
      } catch (error) {
        // One line for an outage, not one for each round.
        if (!isFailing && !signal.aborted) logFailure(`${what} failed`, error);
        isFailing = true;
      }
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  })();
  return {
    stop() {
      stopper.abort();
      return rounds;
    },
  };
}
