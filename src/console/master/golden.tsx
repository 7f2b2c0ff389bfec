import { NativeSelect } from "@mantine/core";
import { fieldName } from "../records/field-names.js";
import { Value } from "../records/value.js";
import { api, dataOf, type Entity } from "../session/client.js";
import { useSession } from "../session/session.js";
import { DataTable } from "../ui/data-table.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";

const PIN_PATH = "/v1/collections/{name}/entities/{id}/pins/{field}";

/** The record behind one golden value, which a steward may pin to another. */
function Lineage({ entity: { id, recordIds, pinned, lineage }, field }: { entity: Entity; field: string }) {
  const params = { path: { ...useSession().path, id, field } };
  const source = new Map(Object.entries(lineage)).get(field) ?? "";
  const pin = useAction(
    (recordId: string) =>
      dataOf(recordId ? api.PUT(PIN_PATH, { params, body: { recordId } }) : api.DELETE(PIN_PATH, { params })),
    { done: "The golden record was changed." },
  );
  if (recordIds.length === 1) return source;
  const isPinned = pinned.includes(field);
  const choices = [
    { value: "", label: isPinned ? "Whichever is best" : source },
    ...recordIds.map((value) => ({ value, label: `Pinned to ${value}` })),
  ];
  return (
    <NativeSelect
      size="xs"
      aria-label={`Source of ${fieldName(field)}`}
      data={choices}
      value={isPinned ? source : ""}
      onChange={({ target }) => pin.mutate(target.value)}
    />
  );
}

export function Golden({ entity }: { entity: Entity }) {
  return (
    <Panel title="Golden record" about="The best value of each field, and where it came from.">
      <DataTable
        label="Golden record"
        rows={Object.entries(entity.golden)}
        keyOf={([field]) => field}
        columns={[
          { title: "Field", cell: ([field]) => fieldName(field) },
          { title: "Value", cell: ([, value]) => <Value>{value}</Value> },
          { title: "From", cell: ([field]) => <Lineage entity={entity} field={field} />, width: "32%" },
        ]}
      />
    </Panel>
  );
}
