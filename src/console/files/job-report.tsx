import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, dataOf } from "../session/client.js";
import { Loaded } from "../ui/loaded.js";
import { JobProgress } from "./job-progress.js";
import { useJob } from "./jobs.js";

type Props<Report> = { id: string; children(report: Report): ReactNode };

function Result<Report>({ id, children }: Props<Report>) {
  const report = useQuery({
    queryKey: ["job report", id],
    // The report's shape goes by the job's kind, which the caller knows.
    queryFn: async () => (await dataOf(api.GET("/v1/jobs/{id}/result", { params: { path: { id } } }))) as Report,
    staleTime: "static",
    gcTime: 0,
  });
  return <Loaded query={report}>{children}</Loaded>;
}

/** A job's progress, and then its report. */
export function JobReport<Report>(props: Props<Report>) {
  return (
    <Loaded query={useJob(props.id)}>
      {(job) => (job.state === "done" ? <Result {...props} /> : <JobProgress job={job} />)}
    </Loaded>
  );
}
