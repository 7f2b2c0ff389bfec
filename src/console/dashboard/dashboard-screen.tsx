import { Button, SegmentedControl } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Activity } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, dataOf, type Stats } from "../session/client.js";
import { useSession } from "../session/session.js";
import { DataTable } from "../ui/data-table.js";
import { Empty } from "../ui/empty.js";
import { formatCount, optionsOf, reasonInWords } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { Ranking } from "../ui/ranking.js";
import { LatencyChart, PERIODS, type Period, VerdictChart } from "./charts.js";
import { checksOf, Figures } from "./figures.js";

const REFRESH_MS = 5000;

function Traffic({ stats: { total, steps, reasons, keys }, period }: { stats: Stats; period: Period }) {
  if (checksOf(total) === 0) {
    const action = (
      <Button component={Link} href="/try" variant="default">
        Try a record
      </Button>
    );
    return (
      <Panel>
        <Empty icon={Activity} title="No checks in this period" action={action}>
          Charts appear once a form, till or CRM has sent a record.
        </Empty>
      </Panel>
    );
  }
  return (
    <div className="columns">
      <Panel title="Verdicts">
        <VerdictChart steps={steps} period={period} />
      </Panel>
      <Panel title="Time to answer">
        <LatencyChart steps={steps} period={period} />
      </Panel>
      <Panel title="Top reasons" about="What is corrected or flagged most often.">
        <Ranking
          items={reasons.map(({ code, count }) => ({ value: reasonInWords(code), count }))}
          whenEmpty="Nothing needed correcting."
        />
      </Panel>
      <Panel title="Verdicts by key" about="Which forms and systems send the poorest data.">
        <DataTable
          label="Verdicts by key"
          rows={keys}
          columns={[
            { title: "Key", cell: ({ id, name }) => name ?? id },
            { title: "Accepted", cell: ({ accept }) => formatCount(accept), isNumber: true },
            { title: "Asked", cell: ({ confirm }) => formatCount(confirm), isNumber: true },
            { title: "Rejected", cell: ({ reject }) => formatCount(reject), isNumber: true },
          ]}
        />
      </Panel>
    </div>
  );
}

export function DashboardScreen() {
  const { collection, path } = useSession();
  const [period, setPeriod] = useState<Period>("day");
  const stats = useQuery({
    queryKey: ["stats", path, period],
    queryFn: () => dataOf(api.GET("/v1/collections/{name}/stats", { params: { path, query: { period } } })),
    refetchInterval: REFRESH_MS,
    placeholderData: keepPreviousData,
  });
  return (
    <Page
      title="Dashboard"
      about={`What the firewall has seen and stopped for ${collection.name}.`}
      actions={
        <SegmentedControl
          aria-label="Period"
          data={optionsOf(PERIODS)}
          value={period}
          onChange={(value) => setPeriod(value as Period)}
        />
      }
    >
      <Loaded query={stats}>
        {(data) => (
          <>
            <Figures {...data} />
            <Traffic stats={data} period={period} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
