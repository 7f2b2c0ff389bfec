import type { ReactNode } from "react";
import { labelOf } from "../records/label.js";
import { Value } from "../records/value.js";
import type { GoldenRecord } from "../session/client.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { EntityLink } from "./entity-link.js";

const NAME_PARTS = new Set(["name", "title", "firstName", "middleName", "lastName", "suffix"]);
const MOST_DETAILS = 7;

function detailsOf({ golden }: GoldenRecord): string {
  const details = Object.entries(golden).filter(([field, value]) => value && !NAME_PARTS.has(field));
  return details
    .slice(0, MOST_DETAILS)
    .map(([, value]) => value)
    .join(" · ");
}

const COLUMNS: Column<GoldenRecord>[] = [
  { title: "Name", cell: ({ id, golden }) => <EntityLink id={id}>{labelOf(golden)}</EntityLink>, width: "24%" },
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
