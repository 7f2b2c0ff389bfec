import { Badge, Group } from "@mantine/core";
import { api, type Collection, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Confirm } from "../ui/confirm.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { counted, formatCount } from "../ui/format.js";
import { Opener, ROW_BUTTON } from "../ui/opener.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { CollectionDialog, KINDS } from "./collection-dialog.js";

const COLUMNS: Column<Collection>[] = [
  {
    title: "Name",
    cell: ({ name, reindexing }) => (
      <Group gap="xs">
        <b>{name}</b>
        {reindexing && <Badge color="yellow">Re-indexing</Badge>}
      </Group>
    ),
  },
  { title: "Holds", cell: ({ kind }) => KINDS[kind] },
  { title: "Country", cell: ({ country }) => country },
  { title: "Knowledge base", cell: ({ knowledgeBase }) => knowledgeBase },
  { title: "Records", cell: ({ counts }) => formatCount(counts.records), isNumber: true },
  { title: "Entities", cell: ({ counts }) => formatCount(counts.entities), isNumber: true },
];

function Actions({ collection }: { collection: Collection }) {
  const { may, collections } = useSession();
  const { name, counts } = collection;
  return (
    <>
      <Opener
        label="Settings"
        {...ROW_BUTTON}
        dialog={(close) => <CollectionDialog collection={collection} onClose={close} />}
      />
      {may("admin") && collections.length > 1 && (
        <Confirm
          label="Delete"
          color="red"
          {...ROW_BUTTON}
          question={`Delete ${name}?`}
          consequence={`Its ${counted(counts.records, "record")}, decisions and history are deleted for good.`}
          password={name}
          action={() => dataOf(api.DELETE("/v1/collections/{name}", { params: { path: { name } } }))}
          done={`${name} was deleted.`}
        />
      )}
    </>
  );
}

export function CollectionsScreen() {
  const { collections } = useSession();
  return (
    <Page
      title="Collections"
      about="Each is one set of master data. Records that describe the same person or thing make one entity."
      actions={<Opener label="New collection" dialog={(close) => <CollectionDialog onClose={close} />} />}
    >
      <Panel>
        <DataTable
          label="Collections"
          rows={collections}
          keyOf={({ name }) => name}
          columns={COLUMNS}
          actions={(collection) => <Actions collection={collection} />}
        />
      </Panel>
    </Page>
  );
}
