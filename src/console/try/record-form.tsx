import { Button, Group, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { fieldName } from "../records/field-names.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { Opener } from "../ui/opener.js";
import type { Typed } from "./examples.js";

type Props = { typed: Typed; isChecking: boolean; onChange(typed: Typed): void; onCheck(): void };

function AddField({ onAdd, onClose }: { onAdd(field: string): void; onClose(): void }) {
  const [field, setField] = useInputState("");
  return (
    <Dialog title="Add a field" verb="Add" action={async () => onAdd(field.trim())} onClose={onClose}>
      <TextInput
        label="Field name"
        description="As your own system calls it, such as company or shipping_zip."
        value={field}
        onChange={setField}
        required
        data-autofocus
      />
    </Dialog>
  );
}

export function RecordForm({ typed, isChecking, onChange, onCheck }: Props) {
  const set = (field: string, value: string) => onChange([...new Map(typed).set(field, value)]);
  const add = (field: string) => set(field, new Map(typed).get(field) ?? "");
  return (
    <Form onSubmit={onCheck}>
      <div className="columns record-form">
        {typed.map(([field, value]) => (
          <TextInput
            key={field}
            label={fieldName(field)}
            value={value}
            onChange={({ target }) => set(field, target.value)}
            autoComplete="off"
          />
        ))}
      </div>
      <Group justify="space-between">
        <Button type="submit" loading={isChecking}>
          Check
        </Button>
        <Opener label="Add a field" variant="subtle" dialog={(close) => <AddField onAdd={add} onClose={close} />} />
      </Group>
    </Form>
  );
}
