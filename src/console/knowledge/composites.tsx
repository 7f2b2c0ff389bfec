import { TagsInput, TextInput } from "@mantine/core";
import { useInputState, useSetState } from "@mantine/hooks";
import type { Composite } from "../session/client.js";
import { DataTable } from "../ui/data-table.js";
import { Dialog } from "../ui/dialog.js";
import { NameInput } from "../ui/name-input.js";
import { Note } from "../ui/note.js";
import { Opener, ROW_BUTTON } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { Select } from "../ui/select.js";
import { useDraft, useFieldChoices } from "./draft.js";
import { withMember } from "./edits.js";
import { Remove } from "./remove.js";

const FEWEST_PARTS = 2;
const METHODS = {
  order: "Split by word, in order",
  delimiter: "Split at a separator",
  values: "Split by the domains' known values",
  join: "Join the parts into it",
};

function CompositeDialog({ existing, onClose }: { existing?: [string, Composite]; onClose(): void }) {
  const { draft, save } = useDraft();
  const [name, setName] = useInputState(existing?.[0] ?? "");
  const [composite, edit] = useSetState<Composite>(existing?.[1] ?? { domains: [] });
  return (
    <Dialog
      title={existing ? `Parts of ${name}` : "New field with parts"}
      verb="Save to the draft"
      isDisabled={composite.domains.length < FEWEST_PARTS}
      action={() => save({ ...draft, composites: withMember(draft.composites, name.trim(), composite) })}
      onClose={onClose}
    >
      {!existing && (
        <NameInput
          isFreeText
          label="Field"
          value={name}
          onChange={setName}
          taken={Object.keys(draft.composites ?? {})}
        />
      )}
      <TagsInput
        label="Its parts, in order"
        description="Two or more domains or standard fields."
        data={useFieldChoices()}
        value={composite.domains}
        onChange={(domains) => edit({ domains })}
      />
      <Select
        label="How"
        labels={METHODS}
        value={composite.method ?? "order"}
        onChange={(method) => edit({ method })}
      />
      <TextInput
        label="Separator"
        value={composite.delimiter ?? ""}
        onChange={({ target }) => edit({ delimiter: target.value || undefined })}
        required={composite.method === "delimiter"}
      />
    </Dialog>
  );
}

export function Composites() {
  const { draft, save } = useDraft();
  const composites = Object.entries(draft.composites ?? {});
  return (
    <Panel
      title="Fields with parts"
      actions={
        <Opener
          label="Add a field"
          variant="default"
          size="xs"
          dialog={(close) => <CompositeDialog onClose={close} />}
        />
      }
    >
      {composites.length === 0 ? (
        <Note>None yet. One field can be split into several domains, such as “Red XL” into colour and size.</Note>
      ) : (
        <DataTable
          label="Fields with parts"
          rows={composites}
          keyOf={([name]) => name}
          columns={[
            { title: "Field", cell: ([name]) => name },
            { title: "Parts", cell: ([, { domains }]) => domains.join(", ") },
            { title: "How", cell: ([, { method = "order" }]) => METHODS[method] },
          ]}
          actions={([name, composite]) => (
            <>
              <Opener
                label="Edit"
                {...ROW_BUTTON}
                dialog={(close) => <CompositeDialog existing={[name, composite]} onClose={close} />}
              />
              <Remove
                name={name}
                action={() => save({ ...draft, composites: withMember(draft.composites, name, undefined) })}
              />
            </>
          )}
        />
      )}
    </Panel>
  );
}
