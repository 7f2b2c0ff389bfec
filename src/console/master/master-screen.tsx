import { Button } from "@mantine/core";
import { useState } from "react";
import { useLocation, useRoute } from "wouter";
import { api, dataOf, unhurried } from "../session/client.js";
import { useSession } from "../session/session.js";
import { DownloadMenu, type Offer } from "../ui/download-menu.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";
import { EntityScreen } from "./entity-screen.js";
import { EntityTable } from "./entity-table.js";
import { Overview } from "./overview.js";
import { Search } from "./search.js";

const EXPORTS = [
  { label: "Golden records", suffix: "golden", route: "/v1/collections/{name}/export/golden" },
  { label: "All records", suffix: "records", route: "/v1/collections/{name}/export" },
  { label: "Record and entity IDs", suffix: "ids", route: "/v1/collections/{name}/export/cross-reference" },
] as const;

function Actions() {
  const { path } = useSession();
  const [, navigate] = useLocation();
  const profile = useAction(() => dataOf(api.POST("/v1/collections/{name}/profile", { params: { path } })), {
    onDone: ({ id }) => navigate(`/files/${id}`),
  });
  const offers = EXPORTS.map(
    ({ label, suffix, route }): Offer => ({
      label,
      name: `${path.name}-${suffix}`,
      read: (asFile) => dataOf(api.GET(route, { params: { path }, ...asFile, ...unhurried })),
    }),
  );
  return (
    <>
      <Button variant="default" loading={profile.isPending} onClick={() => profile.mutate()}>
        Profile
      </Button>
      <DownloadMenu variant="default" offers={offers} />
    </>
  );
}

export function MasterScreen() {
  const [, entity] = useRoute("/master/:id");
  // Held here, so that the search is still there on coming back from an entity.
  const [text, setText] = useState("");
  if (entity) return <EntityScreen key={entity.id} id={entity.id} />;
  return (
    <Page
      title="Master"
      about="Everyone you know, each once, with the best values from all their records."
      actions={<Actions />}
    >
      <Panel>
        <Search text={text} onChange={setText}>
          {(hits) => <EntityTable entities={hits} />}
        </Search>
      </Panel>
      {text.trim() === "" && <Overview />}
    </Page>
  );
}
