import { BarChart } from "@mantine/charts";
import { Alert, NativeSelect, Stack, Title } from "@mantine/core";
import { useState } from "react";
import { STATUSES, VERDICTS } from "../records/badges.js";
import type { FieldProfile, ProfileReport } from "../session/client.js";
import { counted, formatCount, formatShare, reasonInWords } from "../ui/format.js";
import { Panel } from "../ui/panel.js";
import { Ranking } from "../ui/ranking.js";
import { Shares } from "./shares.js";

const MOST_RANKED = 6;
const MOST_CHARTED = 60;
const BAR_HEIGHT = 28;
const LEGEND_HEIGHT = 100;

const STATUS_SERIES = [
  ...Object.entries(STATUSES).map(([name, { label, color }]) => ({
    name,
    label,
    color: name === "new" ? "green.2" : `${color}.4`,
  })),
  { name: "empty", label: "Empty", color: "gray.2" },
];

function barOf({ name, filled, statuses }: FieldProfile, records: number): Record<string, string | number> {
  const checked = Object.values(statuses).reduce((sum, count) => sum + count, 0);
  return {
    field: name,
    ...statuses,
    unchecked: Math.max(0, filled - checked),
    empty: records - Math.max(filled, checked),
  };
}

function Ranked({ title, items }: { title: string; items: FieldProfile["masks"] }) {
  return (
    <Stack gap="xs" miw={0}>
      <Title order={3}>{title}</Title>
      <Ranking items={items.slice(0, MOST_RANKED)} />
    </Stack>
  );
}

function FieldDetail({ fields }: { fields: FieldProfile[] }) {
  const [name, setName] = useState<string>();
  const field = fields.find((candidate) => candidate.name === name) ?? fields[0];
  if (!field) return null;
  const { completeness, distinct, exact, topValues, masks, reasons, suspectedDefaults } = field;
  return (
    <Panel
      title="One column"
      about={`${formatShare(completeness)} filled in, with ${exact ? "" : "about "}${counted(distinct, "different value")}.`}
      actions={
        <NativeSelect
          aria-label="Column"
          data={fields.map((each) => each.name)}
          value={field.name}
          onChange={({ target }) => setName(target.value)}
          maw={240}
        />
      }
    >
      {suspectedDefaults.length > 0 && (
        <Alert color="yellow">
          These look like stand-ins for a missing value: {suspectedDefaults.map(({ value }) => value).join(", ")}
        </Alert>
      )}
      <div className="columns rankings">
        <Ranked title="Commonest values" items={topValues} />
        <Ranked title="Shapes: a is a letter, n a digit" items={masks} />
        <Ranked title="Findings" items={reasons.map(({ value, count }) => ({ value: reasonInWords(value), count }))} />
      </div>
    </Panel>
  );
}

export function Profile({ report: { records, verdicts, quality, fields } }: { report: ProfileReport }) {
  const bars = fields.slice(0, MOST_CHARTED).map((field) => barOf(field, records));
  return (
    <>
      <div className="with-aside level">
        <Panel title="Rows" about={`${counted(records, "row")}, of quality ${Math.round(quality)} out of 100.`}>
          <Shares looks={VERDICTS} counts={verdicts} />
        </Panel>
        <Panel title="Columns" about={fields.length > MOST_CHARTED && `The first ${MOST_CHARTED}.`}>
          <BarChart
            h={LEGEND_HEIGHT + BAR_HEIGHT * bars.length}
            type="stacked"
            orientation="vertical"
            data={bars}
            dataKey="field"
            series={STATUS_SERIES.filter(({ name }) => bars.some((bar) => bar[name]))}
            valueFormatter={formatCount}
            xAxisProps={{ domain: [0, records], allowDecimals: false }}
            yAxisProps={{ width: 110, interval: 0 }}
            gridAxis="none"
            withLegend
            legendProps={{ wrapperStyle: { left: 0 }, itemSorter: null }}
          />
        </Panel>
      </div>
      <FieldDetail fields={fields} />
    </>
  );
}
