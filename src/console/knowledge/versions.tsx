import { Badge } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { api, dataOf } from "../session/client.js";
import { useActorNames } from "../session/use-actor-names.js";
import { Confirm } from "../ui/confirm.js";
import { DataTable } from "../ui/data-table.js";
import { formatTime } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { ROW_BUTTON } from "../ui/opener.js";
import { useDraft } from "./draft.js";

export function Versions() {
  const { path, header, version: inUse, hasChanges } = useDraft();
  const nameOf = useActorNames();
  const versions = useQuery({
    queryKey: ["versions", path],
    queryFn: async () => (await dataOf(api.GET("/v1/knowledge-bases/{name}/versions", { params: { path } }))).versions,
  });
  const restore = (version: number) => (
    <Confirm
      label="Go back to it"
      {...ROW_BUTTON}
      question={`Go back to version ${version}?`}
      consequence={`It is published again as version ${inUse + 1}, and used at once.${hasChanges ? " The draft keeps its unpublished changes." : ""}`}
      action={() =>
        dataOf(api.POST("/v1/knowledge-bases/{name}/rollback", { params: { path, header }, body: { version } }))
      }
      done={`The rules of version ${version} are in use.`}
    />
  );
  return (
    <Loaded query={versions}>
      {(rows) => (
        <DataTable
          label="Versions"
          rows={rows}
          keyOf={({ version }) => version}
          columns={[
            { title: "Version", cell: ({ version }) => version },
            { title: "Published", cell: ({ publishedAt }) => formatTime(publishedAt) },
            { title: "By", cell: ({ actor }) => nameOf(actor) },
            { title: "Note", cell: ({ note }) => note },
          ]}
          actions={({ version }) => (version === inUse ? <Badge color="green">In use</Badge> : restore(version))}
        />
      )}
    </Loaded>
  );
}
