import { BarChart } from "@mantine/charts";
import { Box, RangeSlider } from "@mantine/core";
import type { PolicyPreview } from "../session/client.js";
import { formatChance, formatCount } from "../ui/format.js";
import { probabilityOf } from "./policy.js";

/** The review cut-off and the merge cut-off, as weights. */
export type CutOffs = [possible: number, match: number];

const SLIDER = { min: -10, max: 20, step: 0.25, minRange: 0 };
const MARKED_WEIGHTS = [-20, -10, 0, 10, 20];

function colorOf(weight: number, [possible, match]: CutOffs): string {
  if (weight >= match) return "green.4";
  return weight >= possible ? "yellow.4" : "gray.4";
}

type Props = { bins: PolicyPreview["bins"]; cutOffs: CutOffs; onChange(cutOffs: CutOffs): void };

/** The slider's track is the chart's axis. */
export function Histogram({ bins, cutOffs, onChange }: Props) {
  const bars = bins.map(({ from, to, count }) => ({
    band: `Weight ${from} to ${to}`,
    count,
    color: colorOf((from + to) / 2, cutOffs),
  }));
  return (
    <Box pb="lg">
      <Box px={8}>
        <BarChart
          h={180}
          data={bars}
          dataKey="band"
          series={[{ name: "count", label: "Pairs", color: "gray.4" }]}
          valueFormatter={(count) => (count > 0 ? formatCount(count) : "")}
          withXAxis={false}
          withYAxis={false}
          withBarValueLabel
          gridAxis="none"
          barChartProps={{ margin: { top: 24, left: 0, right: 0 } }}
        />
      </Box>
      <RangeSlider
        {...SLIDER}
        domain={[bins[0]?.from ?? SLIDER.min, bins.at(-1)?.to ?? SLIDER.max]}
        value={cutOffs}
        onChange={onChange}
        color="yellow.5"
        thumbSize={20}
        marks={MARKED_WEIGHTS.map((value) => ({ value, label: value }))}
        label={(weight) => formatChance(probabilityOf(weight))}
        thumbFromLabel="Review cut-off"
        thumbToLabel="Merge cut-off"
      />
    </Box>
  );
}
