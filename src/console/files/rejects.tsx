import { Value } from "../records/value.js";
import type { ResultLine } from "../session/client.js";
import { DataTable } from "../ui/data-table.js";
import { formatCount } from "../ui/format.js";
import { Panel } from "../ui/panel.js";

function faultsOf({ row, error, fields }: ResultLine) {
  if (error) return [{ row, field: "Whole row", value: error.text, why: error.message }];
  const invalid = Object.entries(fields).filter(([, { status }]) => status === "invalid");
  return invalid.map(([field, { source, reasons }]) => ({
    row,
    field,
    value: String(source ?? ""),
    why: reasons.map(({ message }) => message).join(" "),
  }));
}

export function Rejects({ lines, total }: { lines: ResultLine[]; total: number }) {
  if (lines.length === 0) return null;
  return (
    <Panel
      title="Rejected rows"
      about={total > lines.length && `The first ${lines.length} of ${formatCount(total)}. Download them all above.`}
    >
      <DataTable
        label="Rejected rows"
        rows={lines.flatMap(faultsOf)}
        columns={[
          { title: "Row", cell: ({ row }) => formatCount(row) },
          { title: "Column", cell: ({ field }) => field },
          { title: "Value", cell: ({ value }) => <Value>{value}</Value> },
          { title: "Why", cell: ({ why }) => why },
        ]}
      />
    </Panel>
  );
}
