import { Group, TextInput } from "@mantine/core";
import type { DomainRule } from "../session/client.js";
import { NameInput } from "../ui/name-input.js";
import { Select } from "../ui/select.js";

/** What a domain's rule and a rule across fields have in common. */
export type Basics = Pick<DomainRule, "name" | "message" | "severity" | "enabled">;

export const SEVERITIES = { error: "Reject the record", warning: "Only warn" };

export const basicsOf = ({ name, message, severity, enabled }: Basics): Basics => ({
  name,
  message,
  severity,
  enabled,
});

export const otherNames = (rules: Basics[] = [], own?: Basics) =>
  rules.map(({ name }) => name).filter((name) => name !== own?.name);

type Props = { value: Basics; taken: string[]; onChange(change: Partial<Basics>): void };

export function RuleBasics({ value, taken, onChange }: Props) {
  return (
    <>
      <Group grow align="start">
        <NameInput
          isFreeText
          value={value.name}
          taken={taken}
          onChange={({ target }) => onChange({ name: target.value })}
        />
        <Select
          label="When it fails"
          labels={SEVERITIES}
          value={value.severity ?? "error"}
          onChange={(severity) => onChange({ severity })}
        />
      </Group>
      <TextInput
        label="Message for the customer"
        value={value.message ?? ""}
        onChange={({ target }) => onChange({ message: target.value || undefined })}
      />
    </>
  );
}
