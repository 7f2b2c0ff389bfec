import { Badge } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Value } from "../records/value.js";
import { api, dataOf, type KnowledgeDiff } from "../session/client.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { formatCount, inWords } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Note } from "../ui/note.js";
import { useDraft } from "./draft.js";

const MOST_SHOWN = 50;
const LONGEST_SHOWN = 200;
const COLORS = { added: "green", removed: "red", changed: "blue" };

function plainly(node: unknown): string {
  if (typeof node === "boolean") return node ? "yes" : "no";
  if (typeof node !== "object" || node === null) return String(node ?? "");
  // Values and rules are listed by name.
  if (Array.isArray(node)) return node.map((item) => plainly(item?.value ?? item?.name ?? item)).join(", ");
  return Object.entries(node)
    .map(([name, member]) => `${name}: ${plainly(member)}`)
    .join(" · ");
}

const shown = (node: unknown) => <Value>{plainly(node).slice(0, LONGEST_SHOWN)}</Value>;

const COLUMNS: Column<KnowledgeDiff["changes"][number]>[] = [
  { title: "Change", cell: ({ change }) => <Badge color={COLORS[change]}>{inWords(change)}</Badge>, width: 100 },
  { title: "Where", cell: ({ path }) => path.join(" › ") },
  { title: "Was", cell: ({ before }) => shown(before) },
  { title: "Becomes", cell: ({ after }) => shown(after) },
];

/** How the draft differs from the version in use. */
export function Changes() {
  const { path, etag, version } = useDraft();
  const diff = useQuery({
    queryKey: ["diff", path, etag, version],
    queryFn: () => dataOf(api.GET("/v1/knowledge-bases/{name}/diff", { params: { path } })),
  });
  return (
    <Loaded query={diff}>
      {({ changes, total }) => (
        <>
          {total > 0 && (
            <DataTable label="Changes in the draft" rows={changes.slice(0, MOST_SHOWN)} columns={COLUMNS} />
          )}
          {total > MOST_SHOWN && <Note>And {formatCount(total - MOST_SHOWN)} more.</Note>}
        </>
      )}
    </Loaded>
  );
}
