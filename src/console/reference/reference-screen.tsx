import { Badge, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { MapPinned } from "lucide-react";
import { useState } from "react";
import { api, type Data, dataOf } from "../session/client.js";
import { Confirm } from "../ui/confirm.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { Empty } from "../ui/empty.js";
import { FileDrop } from "../ui/file-drop.js";
import { counted, formatCount, formatTime } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { ROW_BUTTON } from "../ui/opener.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { LoadDialog } from "./load-dialog.js";
import { LookUp } from "./look-up.js";

const listSets = async () => (await dataOf(api.GET("/v1/reference/addresses"))).sets;
type ReferenceSet = Data<typeof listSets>[number];

function Described({ name, skipped, notes }: ReferenceSet) {
  const remarks = [...skipped.map(({ count, message }) => `${counted(count, "row")} left out. ${message}`), ...notes];
  return (
    <>
      <b>{name}</b>
      {remarks.map((remark) => (
        <Text key={remark} size="xs" c="dimmed">
          {remark}
        </Text>
      ))}
    </>
  );
}

const COLUMNS: Column<ReferenceSet>[] = [
  { title: "Name", cell: (set) => <Described {...set} /> },
  {
    title: "Status",
    cell: ({ inUse }) => <Badge color={inUse ? "green" : "red"}>{inUse ? "In use" : "Load it again"}</Badge>,
  },
  { title: "Country", cell: ({ country }) => country },
  { title: "Loaded", cell: ({ loadedAt }) => formatTime(loadedAt) },
  { title: "Addresses", cell: ({ points }) => formatCount(points), isNumber: true },
  { title: "Street ranges", cell: ({ ranges }) => formatCount(ranges), isNumber: true },
];

const deleteButton = ({ name }: ReferenceSet) => (
  <Confirm
    label="Delete"
    color="red"
    {...ROW_BUTTON}
    question={`Delete ${name}?`}
    consequence="Addresses in its area are no longer verified or suggested. Stored records stay as they are."
    action={() => dataOf(api.DELETE("/v1/reference/addresses/{name}", { params: { path: { name } } }))}
    done={`${name} was deleted.`}
  />
);

export function ReferenceScreen() {
  const sets = useQuery({ queryKey: ["reference"], queryFn: listSets });
  const [file, setFile] = useState<File>();
  return (
    <Page
      title="Reference data"
      about="Lists of real addresses, shared by all collections. They mend misspelt streets and tell when to ask “North or South?”."
    >
      <Panel>
        <Loaded query={sets}>
          {(rows) =>
            rows.length === 0 ? (
              <Empty icon={MapPinned} title="No addresses are loaded">
                Addresses are standardized, but not verified. OpenAddresses publishes free files for many towns and
                states.
              </Empty>
            ) : (
              <DataTable
                label="Reference sets"
                rows={rows}
                keyOf={({ name }) => name}
                columns={COLUMNS}
                actions={deleteButton}
              />
            )
          }
        </Loaded>
      </Panel>
      <div className="columns pair">
        <FileDrop formats="OpenAddresses CSV or GeoJSON, or a CSV of street ranges" onFile={setFile} />
        <LookUp />
      </div>
      {file && (
        <LoadDialog file={file} loaded={sets.data?.map(({ name }) => name) ?? []} onClose={() => setFile(undefined)} />
      )}
    </Page>
  );
}
