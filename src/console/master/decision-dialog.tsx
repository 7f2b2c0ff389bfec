import { Checkbox, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { type ComponentProps, useState } from "react";
import { RefusedError } from "../session/client.js";
import { Dialog } from "../ui/dialog.js";

type Props = Omit<ComponentProps<typeof Dialog>, "action"> & {
  decide(remarks: { note?: string; override: boolean }): Promise<unknown>;
};

/** Asks why. Where earlier decisions say otherwise, it then offers to overrule them. */
export function DecisionDialog({ decide, children, ...dialog }: Props) {
  const [note, setNote] = useInputState("");
  const [override, setOverride] = useInputState(false);
  const [isContested, setContested] = useState(false);
  const action = () =>
    decide({ note: note || undefined, override }).catch((error) => {
      if (!(error instanceof RefusedError && "standing" in error.problem)) throw error;
      setContested(true);
      throw new Error("Someone has decided otherwise about these records. To overrule them, tick the box above.");
    });
  return (
    <Dialog action={action} {...dialog}>
      {children}
      <TextInput label="Why" placeholder="Confirmed by phone" value={note} onChange={setNote} />
      {isContested && <Checkbox label="Overrule the earlier decisions" checked={override} onChange={setOverride} />}
    </Dialog>
  );
}
