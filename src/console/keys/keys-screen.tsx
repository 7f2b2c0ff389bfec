import { Alert, Badge, Button, Code, CopyButton, Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { api, type Data, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { keysQuery } from "../session/use-actor-names.js";
import { Confirm } from "../ui/confirm.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { Empty } from "../ui/empty.js";
import { formatTime, inWords } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Opener, ROW_BUTTON } from "../ui/opener.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { KeyDialog, type NewKey } from "./key-dialog.js";

type Key = Data<typeof keysQuery.queryFn>[number];

const COLUMNS: Column<Key>[] = [
  { title: "For", cell: ({ id, name }) => <b>{name ?? id}</b> },
  { title: "Role", cell: ({ role }) => <Badge>{inWords(role)}</Badge> },
  { title: "Collections", cell: ({ collections }) => collections?.join(", ") ?? "All" },
  { title: "Web sites", cell: ({ origins }) => origins?.join(", ") ?? "Any" },
  { title: "System", cell: ({ system }) => system ?? "—" },
  { title: "Created", cell: ({ createdAt }) => formatTime(createdAt) },
];

function Created({ created: { key, role }, onClose }: { created: NewKey; onClose(): void }) {
  return (
    <Alert
      color="green"
      title="Copy the key now. It is never shown again."
      withCloseButton
      closeButtonLabel="Hide the key"
      onClose={onClose}
    >
      <Group gap="xs">
        <Code fz="sm" bg="white" p={6} className="record-value">
          {key}
        </Code>
        <CopyButton value={key}>
          {({ copied, copy }) => (
            <Button size="xs" variant="default" onClick={copy}>
              {copied ? "Copied" : "Copy"}
            </Button>
          )}
        </CopyButton>
        {role === "public" && (
          <Button component="a" href={`demo#key=${key}`} target="_blank" size="xs" variant="default">
            Try it in the demo checkout
          </Button>
        )}
      </Group>
    </Alert>
  );
}

function Revoke({ id, name = id }: Key) {
  // Revoking one's own key could leave an installation with no admin.
  if (useSession().grant.id === id) return <Badge color="gray">Your key</Badge>;
  return (
    <Confirm
      label="Revoke"
      color="red"
      {...ROW_BUTTON}
      question={`Revoke “${name}”?`}
      consequence="Whatever uses this key is refused from now on. This cannot be undone."
      action={() => dataOf(api.DELETE("/v1/keys/{id}", { params: { path: { id } } }))}
      done="The key was revoked."
    />
  );
}

export function KeysScreen() {
  const keys = useQuery(keysQuery);
  const [created, setCreated] = useState<NewKey>();
  return (
    <Page
      title="Keys"
      about="Give each form, till, system and person a key of their own, with the least role that will do."
      actions={<Opener label="New key" dialog={(close) => <KeyDialog onCreated={setCreated} onClose={close} />} />}
    >
      {created && <Created created={created} onClose={() => setCreated(undefined)} />}
      <Panel>
        <Loaded query={keys}>
          {(rows) =>
            rows.length === 0 ? (
              <Empty icon={KeyRound} title="No keys yet">
                Create a public key for your first web form.
              </Empty>
            ) : (
              <DataTable
                label="Keys"
                rows={rows}
                keyOf={({ id }) => id}
                columns={COLUMNS}
                actions={(key) => <Revoke {...key} />}
              />
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
