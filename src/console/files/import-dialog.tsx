import { Checkbox, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import type { JobOptions } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Dialog } from "../ui/dialog.js";
import { Note } from "../ui/note.js";

export function ImportDialog({ start, onClose }: { start(options: JobOptions): Promise<unknown>; onClose(): void }) {
  const { collection, grant } = useSession();
  const [system, setSystem] = useInputState(grant.system ?? "");
  const [isDistinct, setDistinct] = useInputState(false);
  return (
    <Dialog
      title={`Import into ${collection.name}`}
      verb="Import"
      action={() => start({ mode: "import", system: system.trim(), distinct: isDistinct ? "true" : "false" })}
      onClose={onClose}
    >
      <Note>
        Every readable row is stored and matched. Doubtful ones go to the review queue. An import can be undone.
      </Note>
      {/* Asked for every time: without it, two unrelated files that both count from 1 would overwrite each other. */}
      <TextInput
        label="Where the file comes from"
        description="A short name, such as crm or trade-fair. A row replaces the record with the same ID from the same source."
        value={system}
        onChange={setSystem}
        readOnly={grant.system !== undefined}
        required
        data-autofocus
      />
      <Checkbox label="No two rows are the same person or thing" checked={isDistinct} onChange={setDistinct} />
    </Dialog>
  );
}
