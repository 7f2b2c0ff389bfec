import { Text } from "@mantine/core";
import type { CheckResult, FieldResult } from "../session/client.js";
import { DataTable } from "../ui/data-table.js";
import { STATUSES, Tag } from "./badges.js";
import { fieldName } from "./field-names.js";
import { textOf, Value } from "./value.js";

function Change({ source, output }: FieldResult) {
  if (textOf(source) === output) return <Value>{output}</Value>;
  return (
    <>
      <Text inherit fw={600}>
        <Value>{output}</Value>
      </Text>
      <Text size="xs" c="dimmed">
        was {textOf(source) === "" ? "empty" : <Value>{source}</Value>}
      </Text>
    </>
  );
}

export function whyOf({ reasons, suggestions }: FieldResult): string {
  const offer = suggestions.length > 0 ? [`Suggested: ${suggestions.join(" or ")}.`] : [];
  return [...reasons.map(({ message }) => message), ...offer].join(" ");
}

/** What became of each field, and why. */
export function FieldResults({ fields }: Pick<CheckResult, "fields">) {
  return (
    <DataTable
      label="What changed and why"
      rows={Object.entries(fields)}
      columns={[
        { title: "Field", cell: ([name]) => fieldName(name), width: "16%" },
        { title: "Value", cell: ([, result]) => <Change {...result} />, width: "30%" },
        { title: "Status", cell: ([, { status }]) => <Tag {...STATUSES[status]} /> },
        { title: "Why", cell: ([, result]) => whyOf(result) },
      ]}
    />
  );
}
