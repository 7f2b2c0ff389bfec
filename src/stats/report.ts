import { z } from "zod";
import { percentileOf } from "./latency.js";
import type { CountRow, Measure } from "./tables.js";

const TOP_REASONS = 10;

const verdicts = { accept: z.int(), confirm: z.int(), reject: z.int() };
const Percentile = z.number().nullable().meta({ description: "In milliseconds, rounded up by at most 19%." });
const figures = { ...verdicts, p50: Percentile, p99: Percentile };

export const Report = z.object({
  total: z.object(figures).meta({ description: "Single checks and stores: their verdicts and time in the service." }),
  steps: z.array(z.object({ start: z.iso.datetime(), ...figures })),
  keys: z.array(z.object({ id: z.string(), name: z.string().optional(), ...verdicts })),
  reasons: z.array(z.object({ code: z.string(), count: z.int() })).meta({ description: "The commonest, in order." }),
  duplicates: z.object({
    match: z.int().meta({ description: "Single checks and stores that found a match." }),
    possible: z.int(),
    prevented: z.int().meta({ description: "Records, imported ones too, that joined an entity and founded none." }),
  }),
});
export type Report = z.infer<typeof Report>;

function sumsOf(rows: readonly CountRow[], measure: Measure): Map<string, number> {
  const sums = new Map<string, number>();
  for (const row of rows) if (row.measure === measure) sums.set(row.value, (sums.get(row.value) ?? 0) + row.count);
  return sums;
}

function groupsOf<Key>(rows: readonly CountRow[], keyOf: (row: CountRow) => Key): Map<Key, CountRow[]> {
  const groups = new Map<Key, CountRow[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}

function verdictsOf(rows: readonly CountRow[]) {
  const sums = sumsOf(rows, "checks");
  return { accept: sums.get("accept") ?? 0, confirm: sums.get("confirm") ?? 0, reject: sums.get("reject") ?? 0 };
}

function figuresOf(rows: readonly CountRow[]): Report["total"] {
  const latencies = sumsOf(rows, "latencies");
  return { ...verdictsOf(rows), p50: percentileOf(latencies, 0.5), p99: percentileOf(latencies, 0.99) };
}

const checksOf = ({ accept, confirm, reject }: Report["keys"][number]) => accept + confirm + reject;

export function reportOf(
  rows: readonly CountRow[],
  starts: number[],
  keyNames: Map<string, string | undefined>,
): Report {
  const byStart = groupsOf(rows, ({ start }) => start);
  const byKey = groupsOf(
    rows.filter(({ keyId }) => keyId),
    ({ keyId }) => keyId,
  );
  const keys = [...byKey].map(([id, own]) => ({ id, name: keyNames.get(id), ...verdictsOf(own) }));
  const reasons = [...sumsOf(rows, "reasons")].map(([code, count]) => ({ code, count }));
  const found = sumsOf(rows, "duplicates");
  return {
    total: figuresOf(rows),
    steps: starts.map((start) => ({
      start: new Date(start * 1000).toISOString(),
      ...figuresOf(byStart.get(start) ?? []),
    })),
    keys: keys.sort((a, b) => checksOf(b) - checksOf(a)),
    reasons: reasons.sort((a, b) => b.count - a.count).slice(0, TOP_REASONS),
    duplicates: {
      match: found.get("match") ?? 0,
      possible: found.get("possible") ?? 0,
      prevented: sumsOf(rows, "linked").get("") ?? 0,
    },
  };
}
