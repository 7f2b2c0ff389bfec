import { MultiSelect, Radio, Stack, TagsInput, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { api, dataOf, type Grant } from "../session/client.js";
import { ROLES, type Role, useSession } from "../session/session.js";
import { Dialog } from "../ui/dialog.js";
import { inWords } from "../ui/format.js";

const USES: Record<Role, string> = {
  public: "For web pages. Checks records, and never sees master data.",
  till: "Also stores records. Sees only a hint of a duplicate.",
  agent: "For a CRM or importer. Sees duplicates whole and runs files.",
  steward: "Also decides matches and edits rules and reference data.",
  admin: "Also manages keys, erases people and deletes collections.",
};

export type NewKey = { key: string; role: Role };

/** An empty list would allow nothing; no list allows everything. */
const limitOf = (list: string[]) => (list.length > 0 ? list : undefined);

export function KeyDialog({ onCreated, onClose }: { onCreated(created: NewKey): void; onClose(): void }) {
  const { collections } = useSession();
  const [grant, change] = useSetState<Grant>({ role: "public" });
  return (
    <Dialog
      title="New key"
      verb="Create"
      size="lg"
      action={() => dataOf(api.POST("/v1/keys", { body: grant }))}
      onDone={({ key }) => onCreated({ key, role: grant.role })}
      onClose={onClose}
    >
      <TextInput
        label="What it is for"
        placeholder="Checkout page"
        value={grant.name ?? ""}
        onChange={({ target }) => change({ name: target.value })}
        required
        data-autofocus
      />
      <Radio.Group label="Role" value={grant.role} onChange={(role) => change({ role: role as Role })}>
        <Stack gap={6} mt={4}>
          {ROLES.map((role) => (
            <Radio key={role} value={role} label={inWords(role)} description={USES[role]} />
          ))}
        </Stack>
      </Radio.Group>
      <MultiSelect
        label="Only these collections"
        placeholder={grant.collections ? "" : "All"}
        data={collections.map(({ name }) => name)}
        onChange={(names) => change({ collections: limitOf(names) })}
      />
      <TagsInput
        label="Only these web sites"
        description="Such as https://shop.example.org. Press Enter after each."
        onChange={(origins) => change({ origins: limitOf(origins) })}
      />
      <TextInput
        label="Source system"
        description="Marks every record that the key stores, such as pos or crm."
        value={grant.system ?? ""}
        onChange={({ target }) => change({ system: target.value || undefined })}
      />
    </Dialog>
  );
}
