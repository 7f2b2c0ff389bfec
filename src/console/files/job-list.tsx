import { Anchor } from "@mantine/core";
import { FileSpreadsheet } from "lucide-react";
import { Link } from "wouter";
import { Tag } from "../records/badges.js";
import { api, dataOf, type Job } from "../session/client.js";
import { useSession } from "../session/session.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { Empty } from "../ui/empty.js";
import { formatCount, formatTime, inWords } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { More } from "../ui/more.js";
import { usePages } from "../ui/use-pages.js";
import { fileNameOf } from "./jobs.js";

const PAGE_SIZE = 20;
const REFRESH_MS = 3000;

const KINDS = new Map([
  ["discover", "Discovery"],
  ["revert", "Undoing of an import"],
  ["reclean", "Cleaning of stored records"],
  ["train", "Matching of stored records"],
]);

const STATES = {
  queued: { label: "Waiting", color: "gray" },
  running: { label: "Running", color: "blue" },
  done: { label: "Done", color: "green" },
  failed: { label: "Failed", color: "red" },
  cancelled: { label: "Cancelled", color: "gray" },
};

export const kindOf = ({ kind }: Job) => KINDS.get(kind) ?? inWords(kind);

const linkTo = (job: Job) => (
  <Anchor component={Link} href={`/files/${job.id}`} inherit fw={600}>
    {kindOf(job)}
  </Anchor>
);

const COLUMNS: Column<Job>[] = [
  { title: "Work", cell: linkTo },
  { title: "File", cell: (job) => fileNameOf(job) ?? "—" },
  { title: "Started", cell: ({ createdAt }) => formatTime(createdAt) },
  { title: "State", cell: ({ state }) => <Tag {...STATES[state]} /> },
  { title: "Rows", cell: ({ rows }) => (rows === undefined ? "—" : formatCount(rows)), isNumber: true },
];

export function JobList() {
  const collection = useSession().collection.name;
  const jobs = usePages(
    ["jobs", collection],
    async (before) => {
      const { jobs: items } = await dataOf(
        api.GET("/v1/jobs", { params: { query: { collection, before, limit: PAGE_SIZE } } }),
      );
      return { items, next: items[PAGE_SIZE - 1]?.id };
    },
    REFRESH_MS,
  );
  return (
    <>
      <Loaded query={jobs}>
        {(rows) =>
          rows.length > 0 ? (
            <DataTable label="Recent work" rows={rows} columns={COLUMNS} />
          ) : (
            <Empty icon={FileSpreadsheet} title="No files yet">
              Work on a file goes on when you leave. Its result waits here.
            </Empty>
          )
        }
      </Loaded>
      <More query={jobs} />
    </>
  );
}
