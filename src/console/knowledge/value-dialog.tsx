import { TagsInput, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import type { DomainValue } from "../session/client.js";
import { Dialog } from "../ui/dialog.js";
import { NameInput } from "../ui/name-input.js";
import { Select } from "../ui/select.js";
import { withItem } from "./edits.js";
import { useDomain } from "./use-domain.js";

export const VALUE_TYPES = { correct: "Correct", error: "A known mistake", invalid: "Not allowed" };

export const typeOf = ({ type, correctTo }: DomainValue) => type ?? (correctTo === undefined ? "correct" : "error");

export function ValueDialog({ name, listed, onClose }: { name: string; listed?: DomainValue; onClose(): void }) {
  const { domain, change } = useDomain(name);
  const [edited, edit] = useSetState<DomainValue>(listed ?? { value: "" });
  const isOld = ({ value }: DomainValue) => value === listed?.value;
  const taken = domain.values?.filter((other) => !isOld(other)).map(({ value }) => value);
  const type = typeOf(edited);
  const saved = { ...edited, ...(type === "correct" && { correctTo: undefined }) };
  return (
    <Dialog
      title={listed ? "Edit the value" : "New value"}
      verb="Save to the draft"
      action={() => change({ values: withItem(domain.values, isOld, saved) })}
      onClose={onClose}
    >
      <NameInput
        isFreeText
        label="Value"
        value={edited.value}
        taken={taken}
        onChange={({ target }) => edit({ value: target.value })}
      />
      <Select label="It is" labels={VALUE_TYPES} value={type} onChange={(chosen) => edit({ type: chosen })} />
      {type !== "correct" && (
        <TextInput
          label="Correct it to"
          value={edited.correctTo ?? ""}
          onChange={({ target }) => edit({ type, correctTo: target.value || undefined })}
        />
      )}
      <TagsInput
        label="Also written as"
        description="These are treated as the value. Press Enter after each."
        splitChars={[]}
        value={edited.synonyms ?? []}
        onChange={(synonyms) => edit({ synonyms })}
      />
    </Dialog>
  );
}
