import { Text, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { Dialog } from "./dialog.js";
import { Opener, type OpenerProps } from "./opener.js";

type Question = {
  question: string;
  consequence: string;
  /** What must be typed first, where much would be lost for good. */
  password?: string;
  action(): Promise<unknown>;
  done: string;
  onDone?(): void;
};

function Confirmation({
  question,
  consequence,
  password,
  ...dialog
}: Question & { verb: string; isDangerous: boolean; onClose(): void }) {
  const [typed, setTyped] = useInputState("");
  return (
    <Dialog title={question} isDisabled={password !== undefined && typed.trim() !== password} {...dialog}>
      <Text size="sm">{consequence}</Text>
      {password && (
        <TextInput label={`Type “${password}” to confirm`} value={typed} onChange={setTyped} data-autofocus />
      )}
    </Dialog>
  );
}

/** A button that asks before it acts. */
export function Confirm({ question, consequence, password, action, done, onDone, ...button }: Question & OpenerProps) {
  const asked = { question, consequence, password, action, done, onDone };
  return (
    <Opener
      {...button}
      dialog={(close) => (
        <Confirmation {...asked} verb={button.label} isDangerous={button.color === "red"} onClose={close} />
      )}
    />
  );
}
