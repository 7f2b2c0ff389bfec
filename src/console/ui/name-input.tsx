import { TextInput, type TextInputProps } from "@mantine/core";

const RULE = "Letters, digits, hyphens and underscores, with no spaces.";

/** The name of something new. Saving under a name that is `taken` would replace what has it. */
export function NameInput({ taken = [], ...input }: TextInputProps & { value: string; taken?: string[] }) {
  const fault = taken.includes(input.value) ? "That name is taken." : "";
  return (
    <TextInput
      label="Name"
      description={RULE}
      title={RULE}
      pattern="[A-Za-z0-9][\w.\-]*"
      required
      data-autofocus
      error={fault}
      ref={(element) => element?.setCustomValidity(fault)}
      {...input}
    />
  );
}
