import { Alert, Anchor } from "@mantine/core";
import { Link } from "wouter";
import { WithDraft } from "../knowledge/draft.js";
import { Proposals } from "../knowledge/proposals.js";
import type { DiscoveryReport, Job, ProfileReport } from "../session/client.js";
import { useSession } from "../session/session.js";
import { counted, formatTime } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { CheckResult } from "./check-result.js";
import { JobActions } from "./job-actions.js";
import { kindOf } from "./job-list.js";
import { JobNotes } from "./job-notes.js";
import { JobProgress } from "./job-progress.js";
import { JobReport } from "./job-report.js";
import { fileNameOf, useJob } from "./jobs.js";
import { type Outcome, Outcomes } from "./outcome.js";
import { Profile } from "./profile.js";
import { Summary } from "./summary.js";

function aboutOf(job: Job): string {
  const { rows, createdAt, expiresAt } = job;
  const facts = [
    fileNameOf(job) && kindOf(job),
    rows !== undefined && counted(rows, "row"),
    formatTime(createdAt),
    expiresAt && `kept until ${formatTime(expiresAt)}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

function Imported({ collection }: Job) {
  return (
    <Alert color="green" role="status" title={`The rows are in ${collection}`}>
      Possible duplicates and rows with a fault wait in the{" "}
      <Anchor component={Link} href="/reviews" inherit underline="always" c="inherit">
        review queue
      </Anchor>
      .
    </Alert>
  );
}

function Result({ job }: { job: Job }) {
  const { knowledgeBase } = useSession().collection;
  switch (job.kind) {
    case "check":
      return <CheckResult job={job} />;
    case "import":
      return <Imported {...job} />;
    case "batch":
      return null;
    case "profile":
      return <JobReport<ProfileReport> id={job.id}>{(report) => <Profile report={report} />}</JobReport>;
    case "discover":
      return (
        <WithDraft name={knowledgeBase}>
          <JobReport<DiscoveryReport> id={job.id}>{(report) => <Proposals report={report} />}</JobReport>
        </WithDraft>
      );
    default:
      return <JobReport<Outcome> id={job.id}>{(outcome) => <Outcomes outcome={outcome} />}</JobReport>;
  }
}

export function JobScreen({ id }: { id: string }) {
  const query = useJob(id);
  const { data } = query;
  return (
    <Page
      title={data ? (fileNameOf(data) ?? kindOf(data)) : "File"}
      about={data && aboutOf(data)}
      back={{ href: "/files", label: "Files" }}
      actions={data && <JobActions job={data} />}
    >
      <Loaded query={query}>
        {(job) => (
          <>
            <JobProgress job={job} />
            <JobNotes job={job} />
            {job.summary && <Summary {...job.summary} />}
            {job.state === "done" && <Result job={job} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
