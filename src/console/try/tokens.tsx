import { Box, Group, Text } from "@mantine/core";
import { fieldName } from "../records/field-names.js";
import { Value } from "../records/value.js";
import type { CheckResult, Parsed, ParsedAddress } from "../session/client.js";
import { inWords } from "../ui/format.js";
import { Panel } from "../ui/panel.js";

const VERIFICATIONS: Record<ParsedAddress["verification"], string> = {
  confirmed: "found in the reference data",
  ambiguous: "several known addresses fit",
  unconfirmed: "not in the reference data",
  uncovered: "no reference data for this area",
};

function linesOf({ name, organization, address }: Parsed, group = "") {
  const lines = [
    name && { title: "name", note: name.kind, tokens: name.tokens },
    organization && { title: "organization", note: organization.kind, tokens: organization.tokens },
    address && { title: "address", note: VERIFICATIONS[address.verification], tokens: address.tokens },
  ];
  return lines.flatMap((line) => (line?.tokens.length ? [{ ...line, title: inWords(`${group} ${line.title}`) }] : []));
}

/** Each typed word over the part that it was read as. */
export function Tokens({ parsed, groups = {} }: CheckResult) {
  const lines = [...linesOf(parsed), ...Object.entries(groups).flatMap(([group, own]) => linesOf(own, group))];
  if (lines.length === 0) return null;
  return (
    <Panel title="How it was read">
      <Group align="start" gap="lg">
        {lines.map(({ title, note, tokens }) => (
          <div key={title}>
            <Text size="xs" c="dimmed" mb={4}>
              <b>{title}</b> · {note}
            </Text>
            <Group gap={4}>
              {tokens.map(({ text, label }, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a word has no identity but its place.
                <Box key={place} bg="blue.0" px={8} py={4} bdrs="sm" fz="sm" fw={600}>
                  <Value>{text}</Value>
                  <Text fz={11} c="blue.7">
                    {fieldName(label)}
                  </Text>
                </Box>
              ))}
            </Group>
          </div>
        ))}
      </Group>
    </Panel>
  );
}
