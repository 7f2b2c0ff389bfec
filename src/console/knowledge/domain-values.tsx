import { Button, FileButton, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { Value } from "../records/value.js";
import { api, type DomainValue, dataOf, sending } from "../session/client.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { formatCount } from "../ui/format.js";
import { Note } from "../ui/note.js";
import { Opener, ROW_BUTTON } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { saveFile } from "../ui/save-file.js";
import { useAction } from "../ui/use-action.js";
import { useDraft } from "./draft.js";
import { withItem } from "./edits.js";
import { Remove } from "./remove.js";
import { useDomain } from "./use-domain.js";
import { typeOf, VALUE_TYPES, ValueDialog } from "./value-dialog.js";

const MOST_SHOWN = 15;
const VALUES_PATH = "/v1/knowledge-bases/{name}/domains/{domain}/values";
const SMALL = { variant: "default", size: "xs" };

const COLUMNS: Column<DomainValue>[] = [
  { title: "Value", cell: ({ value }) => <Value>{value}</Value> },
  {
    title: "It is",
    cell: (listed) => VALUE_TYPES[typeOf(listed)] + (listed.correctTo ? ` → ${listed.correctTo}` : ""),
  },
  { title: "Also written as", cell: ({ synonyms }) => <Value>{synonyms?.join(" · ")}</Value> },
];

function Exchange({ name }: { name: string }) {
  const draft = useDraft();
  const path = { ...draft.path, domain: name };
  const add = useAction(
    (file: File) => dataOf(api.POST(VALUES_PATH, { params: { path, header: draft.header }, ...sending(file) })),
    { done: "The file's values are in the draft." },
  );
  const save = useAction(async () =>
    saveFile(await dataOf(api.GET(VALUES_PATH, { params: { path }, parseAs: "blob" })), `${name}.csv`),
  );
  return (
    <>
      <FileButton key={add.submittedAt} onChange={(file) => file && add.mutate(file)}>
        {(button) => (
          <Button {...SMALL} {...button} loading={add.isPending}>
            Import
          </Button>
        )}
      </FileButton>
      <Button {...SMALL} onClick={() => save.mutate()}>
        Export
      </Button>
    </>
  );
}

export function DomainValues({ name }: { name: string }) {
  const { domain, change } = useDomain(name);
  const { values = [] } = domain;
  const [sought, setSought] = useInputState("");
  const isSought = (text: string) => text.toLowerCase().includes(sought.toLowerCase());
  const found = values.filter(({ value, synonyms }) => isSought(value) || synonyms?.some(isSought));
  const actions = (
    <>
      <Exchange name={name} />
      <Opener label="Add a value" {...SMALL} dialog={(close) => <ValueDialog name={name} onClose={close} />} />
    </>
  );
  return (
    <Panel title="Values" actions={actions}>
      {(values.length > MOST_SHOWN || sought !== "") && (
        <TextInput
          type="search"
          aria-label="Find a value"
          placeholder="Find a value"
          value={sought}
          onChange={setSought}
        />
      )}
      {values.length === 0 ? (
        <Note>
          None yet. Add them here, find them under Discovery, or import a spreadsheet with a value and its other
          spellings in each row.
        </Note>
      ) : (
        <DataTable
          label="Values"
          rows={found.slice(0, MOST_SHOWN)}
          keyOf={({ value }) => value}
          columns={COLUMNS}
          actions={(listed) => (
            <>
              <Opener
                label="Edit"
                {...ROW_BUTTON}
                dialog={(close) => <ValueDialog name={name} listed={listed} onClose={close} />}
              />
              <Remove
                name={listed.value}
                action={() => change({ values: withItem(values, ({ value }) => value === listed.value, undefined) })}
              />
            </>
          )}
        />
      )}
      {found.length > MOST_SHOWN && (
        <Note>
          The first {MOST_SHOWN} of {formatCount(found.length)} are shown.
        </Note>
      )}
    </Panel>
  );
}
