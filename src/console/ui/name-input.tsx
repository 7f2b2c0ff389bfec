import { TextInput, type TextInputProps } from "@mantine/core";

const RULE = "Letters, digits, hyphens and underscores, with no spaces.";
const AS_IDENTIFIER = { description: RULE, title: RULE, pattern: String.raw`[A-Za-z0-9][\w.\-]*` };

type Props = TextInputProps & { value: string; taken?: string[]; isFreeText?: boolean };

/** The name of something new. Saving under a name that is `taken` would replace what has it. */
export function NameInput({ taken = [], isFreeText, ...input }: Props) {
  const fault = taken.includes(input.value.trim()) ? "That is already there." : "";
  return (
    <TextInput
      label="Name"
      required
      data-autofocus
      error={fault}
      ref={(element) => element?.setCustomValidity(fault)}
      {...(!isFreeText && AS_IDENTIFIER)}
      {...input}
    />
  );
}
