import type { ReactNode } from "react";
import { NAME_FIELDS } from "../../fields/standard-fields.js";
import { useMeanings } from "../records/use-meanings.js";
import { Value } from "../records/value.js";
import type { GoldenRecord } from "../session/client.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { EntityLink } from "./entity-link.js";

const NAME_PARTS = new Set<string>(NAME_FIELDS);
const MOST_DETAILS = 7;

function detailsOf({ golden }: GoldenRecord): string {
  const details = Object.entries(golden).filter(([field, value]) => value && !NAME_PARTS.has(field));
  return details
    .slice(0, MOST_DETAILS)
    .map(([, value]) => value)
    .join(" · ");
}

function Name({ id, golden }: GoldenRecord) {
  return <EntityLink id={id}>{useMeanings().labelOf(golden)}</EntityLink>;
}

const COLUMNS: Column<GoldenRecord>[] = [
  { title: "Name", cell: (entity) => <Name {...entity} />, width: "24%" },
  { title: "Details", cell: (entity) => <Value>{detailsOf(entity)}</Value> },
  { title: "Records", cell: ({ recordIds }) => recordIds.length, isNumber: true },
];

export function EntityTable({
  entities,
  actions,
}: {
  entities: GoldenRecord[];
  actions?(entity: GoldenRecord): ReactNode;
}) {
  return <DataTable label="Entities" rows={entities} keyOf={({ id }) => id} columns={COLUMNS} actions={actions} />;
}
