import { useQuery } from "@tanstack/react-query";
import { api, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Loaded } from "../ui/loaded.js";
import { Note } from "../ui/note.js";
import { Panel } from "../ui/panel.js";
import { EntityTable } from "./entity-table.js";

export function Household({ id }: { id: string }) {
  const path = { ...useSession().path, id };
  const others = useQuery({
    queryKey: ["household", path],
    queryFn: () => dataOf(api.GET("/v1/collections/{name}/entities/{id}/household", { params: { path } })),
    select: ({ members }) => members.filter((member) => member.id !== id),
  });
  return (
    <Panel title="Household">
      <Loaded query={others}>
        {(members) =>
          members.length > 0 ? (
            <EntityTable entities={members} />
          ) : (
            <Note>Nobody else of this last name is known at this address.</Note>
          )
        }
      </Loaded>
    </Panel>
  );
}
