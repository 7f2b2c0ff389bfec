import { BarChart, LineChart } from "@mantine/charts";
import { VERDICTS } from "../records/badges.js";
import type { Stats } from "../session/client.js";
import { formatCount } from "../ui/format.js";

export const PERIODS = { hour: "Hour", day: "24 hours", week: "7 days", month: "30 days" };
export type Period = keyof typeof PERIODS;

const CHART = { h: 230, dataKey: "time", withLegend: true, tickLine: "none", xAxisProps: { minTickGap: 32 } } as const;
const VERDICT_SERIES = Object.entries(VERDICTS).map(([name, { label, color }]) => ({
  name,
  label,
  color: `${color}.4`,
}));
const LATENCY_SERIES = [
  { name: "p50", label: "Half within", color: "blue.6" },
  { name: "p99", label: "99% within", color: "yellow.5" },
];

export const formatLatency = (milliseconds: number | null) =>
  milliseconds === null ? "—" : `${milliseconds.toLocaleString("en", { maximumSignificantDigits: 2 })} ms`;

type Props = { steps: Stats["steps"]; period: Period };

function timed({ steps, period }: Props) {
  // The service's days are those of UTC.
  const isByDay = period === "week" || period === "month";
  const clock = new Intl.DateTimeFormat(
    undefined,
    isByDay ? { month: "short", day: "numeric", timeZone: "UTC" } : { timeStyle: "short" },
  );
  return steps.map((step) => ({ ...step, time: clock.format(new Date(step.start)) }));
}

export function VerdictChart(props: Props) {
  return (
    <BarChart
      {...CHART}
      type="stacked"
      data={timed(props)}
      series={VERDICT_SERIES}
      valueFormatter={formatCount}
      yAxisProps={{ allowDecimals: false }}
    />
  );
}

export function LatencyChart(props: Props) {
  return (
    <LineChart
      {...CHART}
      data={timed(props)}
      series={LATENCY_SERIES}
      valueFormatter={formatLatency}
      curveType="linear"
      connectNulls={false}
    />
  );
}
