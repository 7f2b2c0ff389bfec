import { monitorEventLoopDelay } from "node:perf_hooks";
import { getHeapStatistics } from "node:v8";
import type { Gauge } from "./gauges.js";

const SAMPLE_MS = 20;
const WINDOW_MS = 30_000;

/** The window is turned by the clock and not by a reading, since there may be several readers. */
function eventLoopGauges(): Gauge[] {
  const delays = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  delays.enable();
  // A sample is the time between two timers, which includes the time that they were set for.
  const secondsOf = (nanoseconds: number) => Math.max(0, nanoseconds / 1e9 - SAMPLE_MS / 1000);
  const current = () => ({ p99: secondsOf(delays.percentile(99)), max: secondsOf(delays.max) });
  let last = current();
  setInterval(() => {
    last = current();
    delays.reset();
  }, WINDOW_MS).unref();
  return (["p99", "max"] as const).map((measure) => ({
    name: `nodejs.eventloop.delay.${measure}`,
    description: "How long work waited for the main thread, over the last 30 to 60 seconds",
    unit: "s",
    read: () => [[Math.max(last[measure], current()[measure])]],
  }));
}

export const processGauges = (): Gauge[] => [
  ...eventLoopGauges(),
  {
    name: "process.memory.usage",
    description: "Resident memory, with every thread and index",
    unit: "By",
    read: () => [[process.memoryUsage.rss()]],
  },
  {
    name: "v8js.memory.heap.used",
    description: "The main thread's heap",
    unit: "By",
    read: () => [[getHeapStatistics().used_heap_size]],
  },
  {
    name: "process.cpu.time",
    description: "Processor time of every thread",
    unit: "s",
    isCounter: true,
    read: () => Object.entries(process.cpuUsage()).map(([mode, micros]) => [micros / 1e6, { "cpu.mode": mode }]),
  },
  { name: "process.uptime", description: "Time since the start", unit: "s", read: () => [[process.uptime()]] },
];
