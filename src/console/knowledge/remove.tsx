import { Confirm } from "../ui/confirm.js";
import { ROW_BUTTON } from "../ui/opener.js";

export function Remove({ name, action }: { name: string; action(): Promise<void> }) {
  return (
    <Confirm
      label="Remove"
      aria-label={`Remove ${name}`}
      color="red"
      {...ROW_BUTTON}
      question={`Remove “${name}”?`}
      consequence="It is taken out of the draft. Checks change only when you publish."
      action={action}
      done="Removed from the draft."
    />
  );
}
