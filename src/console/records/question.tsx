import { Button, Group, Stack, Text } from "@mantine/core";
import type { Prompt } from "../session/client.js";
import { fieldName } from "./field-names.js";

export function Question({ prompt, onAnswer }: { prompt: Prompt; onAnswer(optionId: string): void }) {
  return (
    <Stack gap={6} role="group" aria-label={prompt.question}>
      <Text fw={600} size="sm">
        {prompt.question}
        {prompt.kind === "provide" && (
          <Text span inherit fw={400} c="dimmed">
            {" "}
            It goes in the field “{fieldName(prompt.field)}”.
          </Text>
        )}
      </Text>
      <Group gap="xs">
        {prompt.options.map(({ id, label }) => (
          <Button
            key={id}
            variant={id === "keep" ? "default" : "outline"}
            bg="white"
            size="xs"
            onClick={() => onAnswer(id)}
          >
            {label}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}
