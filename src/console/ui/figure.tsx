import { Paper, Text } from "@mantine/core";

/** One headline number. */
export function Figure({ label, value, note }: { label: string; value: string; note?: string }) {
  return (
    <Paper p="md">
      <Text size="sm" c="dimmed">
        {label}
      </Text>
      <Text fz={26} fw={600} lh={1.3}>
        {value}
      </Text>
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </Paper>
  );
}
