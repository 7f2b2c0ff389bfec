import autocannon from "autocannon";

export type Timing = { perSecond: number; p50: number; p99: number };

export type Load = {
  url: string;
  key?: string;
  /** Each is sent at most once, so no cache can help. */
  bodies: Iterator<string>;
  connections: number;
  seconds: number;
  /** A steady rate, in place of as many as the server takes. */
  perSecond?: number;
};

export function timingOf(milliseconds: number[], seconds: number): Timing {
  const sorted = Float64Array.from(milliseconds).sort();
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))] ?? Number.NaN;
  return { perSecond: sorted.length / seconds, p50: at(0.5), p99: at(0.99) };
}

/** Posts bodies with autocannon until the time is up or `until` settles. Any failed request fails the run. */
export function hammer(
  { url, key, bodies, connections, seconds, perSecond }: Load,
  until?: Promise<unknown>,
): Promise<Timing> {
  const milliseconds: number[] = [];
  const start = performance.now();
  return new Promise((resolve, reject) => {
    const run = autocannon(
      {
        url,
        connections,
        duration: seconds,
        overallRate: perSecond,
        method: "POST",
        headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
        requests: [{ setupRequest: (request) => ({ ...request, body: bodies.next().value }) }],
      },
      (error, { errors, non2xx } = { errors: 0, non2xx: 0 } as autocannon.Result) => {
        if (error || errors + non2xx > 0) reject(error ?? new Error(`${url}: ${errors} errors, ${non2xx} refusals`));
        else resolve(timingOf(milliseconds, (performance.now() - start) / 1000));
      },
    );
    // autocannon's own percentiles are in whole milliseconds.
    run.on("response", (_client, _status, _bytes, time) => milliseconds.push(time));
    const stop = () => run.stop();
    until?.then(stop, stop);
  });
}
