import type { Attributes, Meter, MetricOptions } from "@opentelemetry/api";

export type Reading = [value: number, labels?: Attributes];

/** Read only when metrics are collected, so it costs a request nothing. */
export type Gauge = MetricOptions & {
  name: string;
  /** Set for a total that only grows. */
  isCounter?: boolean;
  read(): Reading[] | Promise<Reading[]>;
};

export function registerGauges(meters: Meter[], gauges: Gauge[]): void {
  for (const meter of meters) {
    for (const { name, isCounter, read, ...options } of gauges) {
      const instrument = meter[isCounter ? "createObservableCounter" : "createObservableGauge"](name, options);
      instrument.addCallback(async (result) => {
        for (const [value, labels] of await read()) result.observe(value, labels);
      });
    }
  }
}
