import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { Link } from "wouter";
import { api, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { DataTable } from "../ui/data-table.js";
import { Empty } from "../ui/empty.js";
import { Figure } from "../ui/figure.js";
import { counted, formatCount } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Panel } from "../ui/panel.js";
import { EntityLink } from "./entity-link.js";

const MOST_SIZES = 12;

function NoRecords() {
  const action = (
    <Button component={Link} href="/files">
      Import a file
    </Button>
  );
  return (
    <Panel>
      <Empty icon={Users} title="No records yet" action={action}>
        Import a file, or let your forms and tills store records here.
      </Empty>
    </Panel>
  );
}

export function Overview() {
  const { path } = useSession();
  const sizes = useQuery({
    queryKey: ["entity sizes", path],
    queryFn: async () =>
      (await dataOf(api.GET("/v1/collections/{name}/matching/entity-sizes", { params: { path } }))).sizes,
  });
  return (
    <Loaded query={sizes}>
      {(rows) => {
        if (rows.length === 0) return <NoRecords />;
        const entities = rows.reduce((sum, size) => sum + size.entities, 0);
        const records = rows.reduce((sum, size) => sum + size.entities * size.records, 0);
        return (
          <>
            <div className="columns narrow">
              <Figure label="Records" value={formatCount(records)} note="as your systems sent them" />
              <Figure label="Entities" value={formatCount(entities)} note="distinct people or things" />
              <Figure label="Duplicates" value={formatCount(records - entities)} note="records linked to another" />
            </div>
            <Panel title="Largest entities" about="An unusually large one may hold different people.">
              <DataTable
                label="Entities by size"
                rows={rows.toReversed().slice(0, MOST_SIZES)}
                columns={[
                  { title: "Size", cell: (size) => counted(size.records, "record") },
                  { title: "For example", cell: ({ exampleId }) => <EntityLink id={exampleId} /> },
                  { title: "Entities", cell: (size) => formatCount(size.entities), isNumber: true },
                ]}
              />
            </Panel>
          </>
        );
      }}
    </Loaded>
  );
}
