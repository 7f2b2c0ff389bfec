import { Button, Group, Loader } from "@mantine/core";
import type { UseMutationResult } from "@tanstack/react-query";
import { useLocation } from "wouter";
import type { Job, JobOptions, ProfileReport } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Failure } from "../ui/failure.js";
import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { Page } from "../ui/page.js";
import { JobNotes } from "./job-notes.js";
import { JobReport } from "./job-report.js";
import { startJob } from "./jobs.js";
import { Mapping } from "./mapping.js";
import { Profile } from "./profile.js";
import { type Reading, ReadingDialog } from "./reading-dialog.js";

export type Dropped = { file: File; reading: Reading };

/** A file that has been dropped, and is being profiled so that its columns can be confirmed. */
export function NewFile({ file, reading, profiling }: Dropped & { profiling: UseMutationResult<Job, Error, Dropped> }) {
  const { collection } = useSession();
  const [, navigate] = useLocation();
  const job = profiling.data;

  async function start(options: JobOptions) {
    const { id } = await startJob(collection.name, file, { ...reading, ...options });
    navigate(`/files/${id}`);
    profiling.reset();
  }

  const actions = (
    <>
      <Opener
        label="How to read it"
        variant="default"
        dialog={(close) => (
          <ReadingDialog
            reading={reading}
            onRead={(changed) => profiling.mutateAsync({ file, reading: changed })}
            onClose={close}
          />
        )}
      />
      <Button variant="default" onClick={profiling.reset}>
        Choose another file
      </Button>
    </>
  );
  return (
    <Page title={file.name} about="Confirm its columns, then check or import it." actions={actions}>
      <Failure error={profiling.error} />
      {profiling.isError && (
        <Note>If the message names an option, such as charset or delimiter, set it under “How to read it”.</Note>
      )}
      {profiling.isPending && (
        <Group gap="xs" role="status">
          <Loader size="sm" />
          <Note>Sending the file. Keep this page open.</Note>
        </Group>
      )}
      {job && <JobNotes job={job} />}
      {job && (
        <JobReport<ProfileReport> key={job.id} id={job.id}>
          {(report) => (
            <>
              <Mapping report={report} start={start} />
              <Profile report={report} />
            </>
          )}
        </JobReport>
      )}
    </Page>
  );
}
