import { Badge, Button, Group } from "@mantine/core";
import { History } from "lucide-react";
import { EntityLink } from "../master/entity-link.js";
import { api, type Decision, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { useActorNames } from "../session/use-actor-names.js";
import { DataTable } from "../ui/data-table.js";
import { Empty } from "../ui/empty.js";
import { formatTime } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { More } from "../ui/more.js";
import { ROW_BUTTON } from "../ui/opener.js";
import { useAction } from "../ui/use-action.js";
import { usePages } from "../ui/use-pages.js";
import { undoDecision } from "./use-decisions.js";

const KINDS = { same: "Same", different: "Different", withdrawn: "Left to the model", merge: "Merged", split: "Split" };

const recordsOf = ({ records }: Decision) => (
  <Group gap="2px 12px">
    {records.map(({ id, entityId }) => (
      <EntityLink key={id} id={entityId}>
        {id}
      </EntityLink>
    ))}
  </Group>
);

/** What people have decided, about one entity or about all. */
export function DecisionLog({ entityId }: { entityId?: string }) {
  const { path } = useSession();
  const nameOf = useActorNames();
  const log = usePages(["decisions", path, entityId], async (cursor) => {
    const { decisions, next } = await dataOf(
      api.GET("/v1/collections/{name}/decisions", { params: { path, query: { cursor, entityId } } }),
    );
    return { items: decisions, next };
  });
  const undo = useAction((id: string) => undoDecision(path.name, id), { done: "The decision was undone." });
  return (
    <Loaded query={log}>
      {(decisions) =>
        decisions.length === 0 ? (
          <Empty icon={History} title="No decisions yet">
            Every merge, split and review by a person is listed here, and can be undone.
          </Empty>
        ) : (
          <>
            <DataTable
              label="Decisions"
              rows={decisions}
              columns={[
                { title: "When", cell: ({ at }) => formatTime(at) },
                { title: "Decision", cell: ({ kind }) => KINDS[kind] },
                { title: "Records", cell: recordsOf },
                { title: "By", cell: ({ actor }) => nameOf(actor) },
                { title: "Note", cell: ({ note }) => note },
              ]}
              actions={({ id, undoneAt }) =>
                undoneAt ? (
                  <Badge color="gray">Undone</Badge>
                ) : (
                  <Button {...ROW_BUTTON} disabled={undo.isPending} onClick={() => undo.mutate(id)}>
                    Undo
                  </Button>
                )
              }
            />
            <More query={log} />
          </>
        )
      }
    </Loaded>
  );
}
