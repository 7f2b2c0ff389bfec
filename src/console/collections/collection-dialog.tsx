import { Input, NativeSelect, TextInput } from "@mantine/core";
import { useInputState, useSetState } from "@mantine/hooks";
import { useState } from "react";
import { STANDARD_FIELDS } from "../../fields/standard-fields.js";
import { useKnowledgeBases } from "../knowledge/queries.js";
import { api, type Collection, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Dialog } from "../ui/dialog.js";
import { NameInput } from "../ui/name-input.js";
import { objectOf, type Pair, PairsInput } from "../ui/pairs-input.js";
import { Select } from "../ui/select.js";

export const KINDS = { person: "People", organization: "Organizations", generic: "Other things, such as products" };

type Settings = Pick<Collection, "kind" | "country" | "knowledgeBase" | "fields">;

const DEFAULTS: Settings = { kind: "person", country: "US", knowledgeBase: "contacts", fields: {} };

export function putCollection(name: string, { kind, country, knowledgeBase, fields }: Settings) {
  const body = { kind, country, knowledgeBase, fields };
  return dataOf(api.PUT("/v1/collections/{name}", { params: { path: { name } }, body }));
}

export function CollectionDialog({ collection, onClose }: { collection?: Collection; onClose(): void }) {
  const { collections } = useSession();
  const [name, setName] = useInputState(collection?.name ?? "");
  const [settings, change] = useSetState<Settings>(collection ?? DEFAULTS);
  const [fields, setFields] = useState<Pair[]>(Object.entries(settings.fields));
  const published = useKnowledgeBases().data?.filter(({ version }) => version > 0);
  return (
    <Dialog
      title={collection ? `Settings of ${name}` : "New collection"}
      verb={collection ? "Save" : "Create"}
      size="lg"
      action={() => putCollection(name, { ...settings, fields: objectOf(fields) })}
      done={`${name} was saved.`}
      onClose={onClose}
    >
      {!collection && <NameInput value={name} onChange={setName} taken={collections.map(({ name }) => name)} />}
      <Select label="What it holds" labels={KINDS} value={settings.kind} onChange={(kind) => change({ kind })} />
      <TextInput
        label="Country"
        description="Two letters, such as US or GB. Assumed where a record names none."
        value={settings.country}
        onChange={({ target }) => change({ country: target.value.toUpperCase() })}
        maxLength={2}
        required
      />
      <NativeSelect
        label="Knowledge base"
        description="The values and rules that its records are checked against."
        data={published?.map(({ name }) => name) ?? [settings.knowledgeBase]}
        value={settings.knowledgeBase}
        onChange={({ target }) => change({ knowledgeBase: target.value })}
      />
      <div>
        <Input.Label labelElement="div">Your own field names</Input.Label>
        <Input.Description mb={6}>Usual names such as surname or ZIP are recognised without this.</Input.Description>
        <PairsInput
          pairs={fields}
          onChange={setFields}
          choices={[...STANDARD_FIELDS]}
          labels={{ from: "Your field", to: "Standard field or domain", add: "Add a field" }}
        />
      </div>
    </Dialog>
  );
}
