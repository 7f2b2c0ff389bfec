import { Checkbox, Group, NativeSelect, TagsInput } from "@mantine/core";
import { useInputState, useSetState } from "@mantine/hooks";
import { STANDARD_FIELD_OPTIONS } from "../records/field-names.js";
import type { Domain } from "../session/client.js";
import { Dialog } from "../ui/dialog.js";
import { NameInput } from "../ui/name-input.js";
import { Select } from "../ui/select.js";
import { useDraft } from "./draft.js";
import { withMember } from "./edits.js";

export const DOMAIN_TYPES = { string: "Text", date: "Dates", integer: "Whole numbers", decimal: "Decimal numbers" };
const CASINGS = { "": "As typed", upper: "UPPER CASE", lower: "lower case", title: "Title Case" };

type Props = { existing?: [name: string, domain: Domain]; onSaved?(name: string): void; onClose(): void };

export function DomainDialog({ existing, onSaved, onClose }: Props) {
  const { draft, save } = useDraft();
  const [name, setName] = useInputState(existing?.[0] ?? "");
  const [settings, edit] = useSetState<Domain>({});
  // Only what is edited here is laid over the draft, whose values and rules may have changed meanwhile.
  const domain = { ...existing?.[1], ...settings };
  return (
    <Dialog
      title={existing ? `Settings of ${name}` : "New domain"}
      verb="Save to the draft"
      size="lg"
      action={() => save({ ...draft, domains: withMember(draft.domains, name.trim(), domain) })}
      onDone={() => onSaved?.(name.trim())}
      onClose={onClose}
    >
      {!existing && (
        <NameInput
          isFreeText
          description="Fields of this name are checked against it, such as office or email."
          value={name}
          onChange={setName}
          taken={Object.keys(draft.domains ?? {})}
        />
      )}
      <Group grow>
        <Select
          label="It holds"
          labels={DOMAIN_TYPES}
          value={domain.type ?? "string"}
          onChange={(type) => edit({ type })}
        />
        <Select
          label="Written in"
          labels={CASINGS}
          value={domain.casing ?? ""}
          onChange={(casing) => edit({ casing: casing || undefined })}
        />
        <NativeSelect
          label="First cleaned as"
          data={[{ value: "", label: "Nothing" }, ...STANDARD_FIELD_OPTIONS]}
          value={domain.base ?? ""}
          onChange={({ target }) => edit({ base: (target.value || undefined) as Domain["base"] })}
        />
      </Group>
      <TagsInput
        label="Values that mean “nothing”"
        description="Such as TBD. They are cleared. Press Enter after each."
        splitChars={[]}
        value={domain.nulls ?? []}
        onChange={(nulls) => edit({ nulls })}
      />
      <Checkbox
        label="Allow only the listed values"
        checked={domain.closed ?? false}
        onChange={({ target }) => edit({ closed: target.checked })}
      />
      <Checkbox
        label="Correct misspellings of the listed values"
        checked={domain.spelling?.enabled ?? true}
        onChange={({ target }) => edit({ spelling: { ...domain.spelling, enabled: target.checked } })}
      />
      <Checkbox
        label="Ignore punctuation when comparing"
        checked={domain.ignorePunctuation ?? false}
        onChange={({ target }) => edit({ ignorePunctuation: target.checked })}
      />
    </Dialog>
  );
}
