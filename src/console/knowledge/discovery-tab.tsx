import { Button, FileButton } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { JobReport } from "../files/job-report.js";
import { startJob } from "../files/jobs.js";
import { api, type DiscoveryReport, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Loaded } from "../ui/loaded.js";
import { Note } from "../ui/note.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";
import { Proposals } from "./proposals.js";
import { COSTLY } from "./queries.js";

function Waiting() {
  const { path } = useSession();
  const queue = useQuery({
    queryKey: ["value queue", path],
    queryFn: () => dataOf(api.GET("/v1/collections/{name}/knowledge/queue", { params: { path } })),
    ...COSTLY,
  });
  return <Loaded query={queue}>{(report) => <Proposals report={report} />}</Loaded>;
}

export function DiscoveryTab() {
  const { path } = useSession();
  const [jobId, setJobId] = useState<string>();
  const discover = useAction(
    (file?: File) =>
      file
        ? startJob(path.name, file, { mode: "discover" })
        : dataOf(api.POST("/v1/collections/{name}/discover", { params: { path } })),
    { onDone: ({ id }) => setJobId(id) },
  );
  const actions = (
    <>
      <Button variant="default" size="xs" disabled={discover.isPending} onClick={() => discover.mutate(undefined)}>
        Search every field of {path.name}
      </Button>
      <FileButton key={discover.submittedAt} onChange={(file) => file && discover.mutate(file)}>
        {(button) => (
          <Button variant="default" size="xs" loading={discover.isPending} {...button}>
            Search a file
          </Button>
        )}
      </FileButton>
    </>
  );
  return (
    <>
      <Panel title="Learn from your data" actions={actions}>
        <Note>
          An approved value becomes correct, and its other spellings turn into it. A rejected value makes a record
          invalid. {!jobId && "Below are the stored values that your domains do not list yet."}
        </Note>
      </Panel>
      {jobId ? (
        <JobReport<DiscoveryReport> key={jobId} id={jobId}>
          {(report) => <Proposals report={report} />}
        </JobReport>
      ) : (
        <Waiting />
      )}
    </>
  );
}
