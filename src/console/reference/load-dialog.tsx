import { Alert, Group, TextInput } from "@mantine/core";
import { useInputState, useSetState } from "@mantine/hooks";
import { api, dataOf, sending } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Dialog } from "../ui/dialog.js";
import { NameInput } from "../ui/name-input.js";
import { Note } from "../ui/note.js";

const nameOf = ({ name }: File) => name.replace(/\..*/, "").replace(/\W+/g, "-").toLowerCase();

export function LoadDialog({ file, loaded, onClose }: { file: File; loaded: string[]; onClose(): void }) {
  const { country } = useSession().collection;
  const [name, setName] = useInputState(nameOf(file));
  const [query, change] = useSetState<{ country?: string; city?: string; region?: string }>({ country });
  const input = (part: keyof typeof query, label: string) => (
    <TextInput
      label={label}
      value={query[part] ?? ""}
      onChange={({ target }) => change({ [part]: target.value || undefined })}
    />
  );
  return (
    <Dialog
      title={`Load ${file.name}`}
      verb="Load"
      action={() =>
        dataOf(api.PUT("/v1/reference/addresses/{name}", { params: { path: { name }, query }, ...sending(file) }))
      }
      done="The addresses are in use."
      onClose={onClose}
    >
      <NameInput value={name} onChange={setName} />
      {loaded.includes(name) && <Alert color="yellow">This replaces the addresses now loaded as {name}.</Alert>}
      <Group grow>
        {input("city", "City")}
        {input("region", "State or region")}
        {input("country", "Country")}
      </Group>
      <Note>The city and state are used only for rows that have none.</Note>
    </Dialog>
  );
}
