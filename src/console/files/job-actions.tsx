import { useLocation } from "wouter";
import { api, dataOf, type Job, type ResultOptions, unhurried } from "../session/client.js";
import { Confirm } from "../ui/confirm.js";
import { DownloadMenu, type Offer } from "../ui/download-menu.js";
import { fileNameOf, isUnderWay } from "./jobs.js";

const VIEWS: { label: string; suffix: string; query: Pick<ResultOptions, "detail" | "filter"> }[] = [
  { label: "Cleaned values", suffix: "cleaned", query: { detail: "summary" } },
  { label: "With every change and reason", suffix: "detailed", query: {} },
  { label: "Rows that need review", suffix: "to-review", query: { filter: "needs-review" } },
  { label: "Rejected rows", suffix: "rejected", query: { filter: "invalid" } },
];

export function JobActions({ job }: { job: Job }) {
  const [, navigate] = useLocation();
  const path = { id: job.id };
  const stem = fileNameOf(job)?.replace(/\.\w+$/, "") ?? job.collection;
  const offers = VIEWS.map(
    ({ label, suffix, query }): Offer => ({
      label,
      name: `${stem}-${suffix}`,
      read: (asFile) => dataOf(api.GET("/v1/jobs/{id}/result", { params: { path, query }, ...asFile, ...unhurried })),
    }),
  );
  if (isUnderWay(job)) return null;
  return (
    <>
      <Confirm
        label="Delete"
        variant="subtle"
        color="red"
        question="Delete this file and its result?"
        consequence={
          job.kind === "import"
            ? "The imported records stay, and the import can no longer be undone."
            : "Stored records are not touched."
        }
        action={() => dataOf(api.DELETE("/v1/jobs/{id}", { params: { path } }))}
        done="It was deleted."
        onDone={() => navigate("/files", { replace: true })}
      />
      {job.kind === "import" && (
        <Confirm
          label="Undo the import"
          variant="default"
          question="Undo this import?"
          consequence="The records that it created are deleted and those that it replaced are restored, unless they have changed since."
          action={async () =>
            navigate(`/files/${(await dataOf(api.POST("/v1/jobs/{id}/revert", { params: { path } }))).id}`)
          }
          done="The import is being undone."
        />
      )}
      {job.state === "done" && (job.kind === "check" || job.kind === "import") && <DownloadMenu offers={offers} />}
    </>
  );
}
