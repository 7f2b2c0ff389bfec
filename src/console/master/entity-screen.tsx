import { Stack } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { useMeanings } from "../records/use-meanings.js";
import { DecisionLog } from "../reviews/decision-log.js";
import { api, dataOf, type Entity } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Confirm } from "../ui/confirm.js";
import { counted } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Opener } from "../ui/opener.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { Golden } from "./golden.js";
import { History } from "./history.js";
import { Household } from "./household.js";
import { Members } from "./members.js";
import { MergeDialog } from "./merge-dialog.js";

function Actions({ entity }: { entity: Entity }) {
  const { labelOf } = useMeanings();
  const { path, may } = useSession();
  const [, navigate] = useLocation();
  return (
    <>
      <Opener
        label="Merge with another"
        variant="default"
        dialog={(close) => <MergeDialog entity={entity} onClose={close} />}
      />
      {may("admin") && (
        <Confirm
          label="Erase"
          variant="outline"
          color="red"
          question={`Erase ${labelOf(entity.golden)}?`}
          consequence={`Their ${counted(entity.records.length, "record")} will be removed everywhere, and importing the same IDs will not bring them back. This cannot be undone.`}
          password={entity.id}
          action={() =>
            dataOf(
              api.POST("/v1/collections/{name}/entities/{id}/erase", { params: { path: { ...path, id: entity.id } } }),
            )
          }
          done="They were erased."
          onDone={() => navigate("/master", { replace: true })}
        />
      )}
    </>
  );
}

export function EntityScreen({ id }: { id: string }) {
  const { labelOf } = useMeanings();
  const { path, collection } = useSession();
  const query = useQuery({
    queryKey: ["entity", path, id],
    queryFn: () => dataOf(api.GET("/v1/collections/{name}/entities/{id}", { params: { path: { ...path, id } } })),
    // Or an erased person would be shown again from memory.
    gcTime: 0,
  });
  const { data } = query;
  return (
    <Page
      title={data ? labelOf(data.golden) : id}
      about={data && `Entity ${data.id}, made of ${counted(data.records.length, "record")}.`}
      back={{ href: "/master", label: "Master" }}
      actions={data && <Actions entity={data} />}
    >
      <Loaded query={query}>
        {(entity) => (
          <>
            <div className="columns pair">
              <Golden entity={entity} />
              <Stack>
                {collection.kind === "person" && <Household id={entity.id} />}
                <History id={entity.id} />
              </Stack>
            </div>
            <Members entity={entity} />
            <Panel title="Decisions">
              <DecisionLog entityId={entity.id} />
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
