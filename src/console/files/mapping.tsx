import { Badge, Button, Group, NativeSelect } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { putCollection } from "../collections/collection-dialog.js";
import { knowledgeBaseQuery } from "../knowledge/queries.js";
import { STANDARD_FIELD_OPTIONS } from "../records/field-names.js";
import { Value } from "../records/value.js";
import {
  api,
  type Collection,
  dataOf,
  type FieldProfile,
  type JobOptions,
  type ProfileReport,
} from "../session/client.js";
import { useSession } from "../session/session.js";
import { DataTable } from "../ui/data-table.js";
import { formatShare } from "../ui/format.js";
import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";
import { ImportDialog } from "./import-dialog.js";

const UNCHECKED = "unchecked";
const EXAMPLES = 3;

const boundOf = ({ boundTo }: FieldProfile) => boundTo ?? UNCHECKED;
const examplesOf = ({ topValues }: FieldProfile) =>
  topValues
    .slice(0, EXAMPLES)
    .map(({ value }) => value)
    .join(" · ");

async function addMappings(name: string, added: [string, string][]): Promise<void> {
  // Read again, so as not to undo what another steward has set meanwhile.
  const settings = (await dataOf(api.GET("/v1/collections/{name}", { params: { path: { name } } }))) as Collection;
  await putCollection(name, { ...settings, fields: { ...settings.fields, ...Object.fromEntries(added) } });
}

function useTargets(fields: FieldProfile[]) {
  const { collection, may } = useSession();
  const { data } = useQuery({ ...knowledgeBaseQuery(collection.knowledgeBase), enabled: may("steward") });
  const known = [{ value: UNCHECKED, label: "Leave as it is" }, ...STANDARD_FIELD_OPTIONS];
  const others = new Set([...Object.keys(data?.draft.domains ?? {}), ...fields.map(boundOf)]);
  for (const { value } of known) others.delete(value);
  return [...known, ...[...others].map((value) => ({ value, label: value }))];
}

/** What each column will be read as. Starting saves the changes in the collection, whose settings every job follows. */
export function Mapping({ report, start }: { report: ProfileReport; start(options: JobOptions): Promise<unknown> }) {
  const { collection, may } = useSession();
  const proposed = new Map(may("steward") ? Object.entries(report.proposedFields) : []);
  const [chosen, setChosen] = useState(proposed);
  const targets = useTargets(report.fields);
  const targetOf = (field: FieldProfile) => chosen.get(field.name) ?? boundOf(field);
  const changes = report.fields.filter((field) => targetOf(field) !== boundOf(field));

  async function saveAndStart(options: JobOptions) {
    if (changes.length > 0)
      await addMappings(
        collection.name,
        changes.map((field) => [field.name, targetOf(field)]),
      );
    await start(options);
  }
  const check = useAction(() => saveAndStart({ mode: "check" }));

  const chooser = (field: FieldProfile) => (
    <Group gap="xs" wrap="nowrap">
      <NativeSelect
        size="xs"
        w={150}
        aria-label={`Read ${field.name} as`}
        data={targets}
        value={targetOf(field)}
        disabled={!may("steward")}
        onChange={({ target }) => setChosen(new Map(chosen).set(field.name, target.value))}
      />
      {proposed.get(field.name) === targetOf(field) && <Badge color="yellow">A guess</Badge>}
    </Group>
  );
  return (
    <Panel title="Is each column understood?" about="Checking stores nothing. You can still import afterwards.">
      <DataTable
        label="Columns"
        rows={report.fields}
        keyOf={({ name }) => name}
        columns={[
          { title: "Column", cell: ({ name }) => <b>{name}</b> },
          { title: "Examples", cell: (field) => <Value>{examplesOf(field)}</Value> },
          { title: "Filled in", cell: ({ completeness }) => formatShare(completeness), isNumber: true, width: 80 },
          { title: "Read as", cell: chooser, width: 260 },
        ]}
      />
      <Group gap="xs">
        <Button loading={check.isPending} onClick={() => check.mutate()}>
          Check the file
        </Button>
        <Opener
          label="Import it now"
          variant="default"
          dialog={(close) => <ImportDialog start={saveAndStart} onClose={close} />}
        />
        {changes.length > 0 && (
          <Note>
            From now on {collection.name} reads {changes.map(({ name }) => name).join(", ")} this way, in every record.
          </Note>
        )}
      </Group>
    </Panel>
  );
}
