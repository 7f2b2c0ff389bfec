/** Each bucket is 19% wider than the one before. */
const BUCKETS_PER_DOUBLING = 4;
const MICROSECONDS = 1000;

export const bucketOf = (milliseconds: number) =>
  Math.max(0, Math.ceil(Math.log2(milliseconds * MICROSECONDS) * BUCKETS_PER_DOUBLING));

const upperBoundOf = (bucket: number) => Number((2 ** (bucket / BUCKETS_PER_DOUBLING) / MICROSECONDS).toPrecision(3));

/** The milliseconds within which `share` of the requests were answered, given their counts by bucket. */
export function percentileOf(counts: ReadonlyMap<string, number>, share: number): number | null {
  const buckets = [...counts].map(([bucket, count]) => ({ bucket: Number(bucket), count }));
  let remaining = share * buckets.reduce((sum, { count }) => sum + count, 0);
  for (const { bucket, count } of buckets.sort((a, b) => a.bucket - b.bucket)) {
    remaining -= count;
    if (remaining <= 0) return upperBoundOf(bucket);
  }
  return null;
}
