import { useMutation } from "@tanstack/react-query";
import { useRoute } from "wouter";
import { useSession } from "../session/session.js";
import { FileDrop } from "../ui/file-drop.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { JobList } from "./job-list.js";
import { JobScreen } from "./job-screen.js";
import { startJob } from "./jobs.js";
import { type Dropped, NewFile } from "./new-file.js";

export function FilesScreen() {
  const { collection } = useSession();
  const [, job] = useRoute("/files/:id");
  const profiling = useMutation({
    mutationFn: ({ file, reading }: Dropped) => startJob(collection.name, file, { ...reading, mode: "profile" }),
  });
  if (job) return <JobScreen key={job.id} id={job.id} />;
  if (profiling.variables) return <NewFile {...profiling.variables} profiling={profiling} />;
  return (
    <Page
      title="Files"
      about="Clean a spreadsheet, find its duplicates, or import it. Nothing is stored in the master until you say so."
    >
      <FileDrop
        formats="Excel, CSV or JSON, as your system saved it"
        onFile={(file) => profiling.mutate({ file, reading: {} })}
      />
      <Panel title="Recent work">
        <JobList />
      </Panel>
    </Page>
  );
}
