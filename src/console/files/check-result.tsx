import { Button } from "@mantine/core";
import { useState } from "react";
import { useLocation } from "wouter";
import type { Job, JobOptions } from "../session/client.js";
import { counted } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";
import type { Choice } from "./doubts.js";
import { ImportDialog } from "./import-dialog.js";
import { Rejects } from "./rejects.js";
import { rerun } from "./rerun.js";
import { REJECTED, Suggestions } from "./suggestions.js";
import { useAttention } from "./use-attention.js";

function unreadableIn({ summary }: Job): number {
  const faults = Object.entries(summary?.reasons ?? {}).filter(([code]) => code.startsWith("row."));
  return faults.reduce((sum, [, rows]) => sum + rows, 0);
}

/** What is left for a person to do about a checked file. */
export function CheckResult({ job }: { job: Job }) {
  const [, navigate] = useLocation();
  const attention = useAttention(job.id);
  const [decided, setDecided] = useState(new Map<string, Choice>());
  const approvals = [...decided.values()].filter((choice) => choice !== REJECTED).length;
  const start = async (options: JobOptions) => navigate(`/files/${(await rerun(job, decided, options)).id}`);
  const apply = useAction(() => start({ mode: "check" }));
  const unreadable = unreadableIn(job);
  const leftOut = unreadable > 0 ? ` It leaves out the ${counted(unreadable, "unreadable row")}.` : "";
  return (
    <Loaded query={attention}>
      {({ doubts, rejects, rowsRead }) => (
        <>
          {doubts.length > 0 && (
            <Suggestions
              doubts={doubts}
              decided={decided}
              onDecide={(id, choice) => setDecided(new Map(decided).set(id, choice))}
              about={`${rowsRead === job.rows ? "" : `From the first ${counted(rowsRead, "row")}. `}Applying those you approve makes a new result to download.${leftOut}`}
              actions={
                <Button size="xs" disabled={approvals === 0} loading={apply.isPending} onClick={() => apply.mutate()}>
                  {approvals === 0 ? "Apply" : `Apply ${counted(approvals, "approval")}`}
                </Button>
              }
            />
          )}
          <Rejects lines={rejects} total={job.summary?.verdicts.reject ?? 0} />
          <Panel
            title="Nothing has been stored"
            actions={
              <Opener
                label="Import these rows"
                variant="default"
                dialog={(close) => <ImportDialog start={start} onClose={close} />}
              />
            }
          >
            <Note>
              An import adds the rows to {job.collection}, with the suggestions that you have approved.{leftOut}
            </Note>
          </Panel>
        </>
      )}
    </Loaded>
  );
}
