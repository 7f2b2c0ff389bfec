import { Checkbox, Text } from "@mantine/core";
import { useState } from "react";
import { Tag, VERDICTS } from "../records/badges.js";
import { Value } from "../records/value.js";
import { api, dataOf, type Entity, type MemberRecord } from "../session/client.js";
import { useSession } from "../session/session.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { counted, formatTime } from "../ui/format.js";
import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { DecisionDialog } from "./decision-dialog.js";

const lineOf = (record: MemberRecord["record"]) => Object.values(record).filter(Boolean).join(" · ");

function Values({ record, source }: MemberRecord) {
  return (
    <>
      <Value>{lineOf(record)}</Value>
      <Text size="xs" c="dimmed">
        Received as <Value>{lineOf(source)}</Value>
      </Text>
    </>
  );
}

const COLUMNS: Column<MemberRecord>[] = [
  { title: "Values", cell: (member) => <Values {...member} /> },
  { title: "Verdict", cell: ({ verdict }) => <Tag {...VERDICTS[verdict]} /> },
  { title: "Updated", cell: ({ updatedAt }) => formatTime(updatedAt), width: 180 },
];

export function Members({ entity: { id, records } }: { entity: Entity }) {
  const path = { ...useSession().path, id };
  const [ticked, setTicked] = useState<string[]>([]);
  const recordIds = ticked.filter((recordId) => records.some((member) => member.id === recordId));
  const canSplit = records.length > 1;
  const split = (close: () => void) => (
    <DecisionDialog
      title={`Split off ${counted(recordIds.length, "record")}?`}
      verb="Split"
      decide={(remarks) =>
        dataOf(
          api.POST("/v1/collections/{name}/entities/{id}/split", { params: { path }, body: { recordIds, ...remarks } }),
        )
      }
      done="They were split. You can undo it under Decisions."
      onDone={() => setTicked([])}
      onClose={close}
    >
      <Note>{recordIds.join(", ")} will stand apart from the rest from now on.</Note>
    </DecisionDialog>
  );
  const idColumn: Column<MemberRecord> = {
    title: "Record",
    cell: (member) => (canSplit ? <Checkbox value={member.id} label={member.id} /> : member.id),
    width: 160,
  };
  return (
    <Panel
      title="Records"
      about={canSplit && "Tick any that belong to someone else, and split them off."}
      actions={
        canSplit && (
          <Opener
            label="Split off"
            variant="default"
            size="xs"
            disabled={recordIds.length === 0 || recordIds.length === records.length}
            dialog={split}
          />
        )
      }
    >
      <Checkbox.Group value={recordIds} onChange={setTicked} aria-label="Records to split off">
        <DataTable label="Records" rows={records} keyOf={(member) => member.id} columns={[idColumn, ...COLUMNS]} />
      </Checkbox.Group>
    </Panel>
  );
}
