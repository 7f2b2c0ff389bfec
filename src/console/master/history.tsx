import { Text, Timeline } from "@mantine/core";
import { api, type Change, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { useActorNames } from "../session/use-actor-names.js";
import { formatTime } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { More } from "../ui/more.js";
import { Panel } from "../ui/panel.js";
import { usePages } from "../ui/use-pages.js";

const PAGE_SIZE = 6;

function inWords({ kind, recordId, entityId, formerEntityId }: Change): string {
  const happenings = {
    created: "was added",
    updated: "was updated",
    deleted: "was deleted",
    erased: "was erased",
    merged: `was merged from ${formerEntityId} into ${entityId}`,
    split: `was split from ${formerEntityId} into ${entityId}`,
    decided: "was reviewed",
  };
  return `${recordId ?? "A record"} ${happenings[kind]}`;
}

export function History({ id }: { id: string }) {
  const path = { ...useSession().path, id };
  const nameOf = useActorNames();
  const history = usePages(["history", path], async (cursor) => {
    const { changes, next } = await dataOf(
      api.GET("/v1/collections/{name}/entities/{id}/history", {
        params: { path, query: { cursor, limit: PAGE_SIZE } },
      }),
    );
    return { items: changes, next };
  });
  return (
    <Panel title="History">
      <Loaded query={history}>
        {(changes) => (
          <Timeline bulletSize={12} lineWidth={2}>
            {changes.map((change) => (
              <Timeline.Item key={change.cursor} mt={change === changes[0] ? 0 : "sm"}>
                <Text size="sm" lh={1.1}>
                  {inWords(change)}
                </Text>
                <Text size="xs" c="dimmed" mt={2}>
                  {formatTime(change.at)} · {nameOf(change.actor)}
                </Text>
              </Timeline.Item>
            ))}
          </Timeline>
        )}
      </Loaded>
      <More query={history} />
    </Panel>
  );
}
