import { Badge } from "@mantine/core";
import { useState } from "react";
import { JobReport } from "../files/job-report.js";
import { type Outcome, Outcomes } from "../files/outcome.js";
import { api, dataOf, type ModelVersion } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Confirm } from "../ui/confirm.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { formatCount, formatTime } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { More } from "../ui/more.js";
import { ROW_BUTTON } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { usePages } from "../ui/use-pages.js";

const COLUMNS: Column<ModelVersion>[] = [
  { title: "Version", cell: ({ version }) => version },
  { title: "Made", cell: ({ createdAt }) => (createdAt ? formatTime(createdAt) : "Built in") },
  { title: "Records", cell: ({ recordCount }) => (recordCount > 0 ? formatCount(recordCount) : "—"), isNumber: true },
  { title: "Note", cell: ({ note }) => note },
];

export function Models() {
  const { path } = useSession();
  const [jobId, setJobId] = useState<string>();
  const models = usePages(["models", path], async (cursor) => {
    const page = await dataOf(api.GET("/v1/collections/{name}/models", { params: { path, query: { cursor } } }));
    return { items: page.models, next: page.next };
  });
  const train = (label: string, fit: "true" | "false", consequence: string) => (
    <Confirm
      label={label}
      variant="default"
      size="xs"
      question={`${label}?`}
      consequence={`${consequence} Entities may be merged or split. People's decisions stand.`}
      action={async () =>
        setJobId((await dataOf(api.POST("/v1/collections/{name}/train", { params: { path, query: { fit } } }))).id)
      }
      done="It has started."
    />
  );
  const switchTo = ({ version }: ModelVersion) => (
    <Confirm
      label="Use"
      {...ROW_BUTTON}
      question={`Use version ${version}?`}
      consequence="New records are matched with it at once. Existing entities stay until you match the stored records again."
      action={() =>
        dataOf(api.POST("/v1/collections/{name}/models/{version}/use", { params: { path: { ...path, version } } }))
      }
      done={`Version ${version} is in use.`}
    />
  );
  const actions = (
    <>
      {train("Match the stored records again", "false", "The published cut-offs are applied to every stored record.")}
      {train(
        "Train on the stored records",
        "true",
        "The weights are learned afresh, and every stored record is matched again.",
      )}
    </>
  );
  return (
    <Panel title="Model" about="The weight of each kind of evidence, learned from your data." actions={actions}>
      {jobId && (
        <JobReport<Outcome> key={jobId} id={jobId}>
          {(outcome) => <Outcomes outcome={outcome} />}
        </JobReport>
      )}
      <Loaded query={models}>
        {(rows) => (
          <DataTable
            label="Models"
            rows={rows}
            keyOf={({ version }) => version}
            columns={COLUMNS}
            actions={(model) => (model.inUse ? <Badge color="green">In use</Badge> : switchTo(model))}
          />
        )}
      </Loaded>
      <More query={models} />
    </Panel>
  );
}
