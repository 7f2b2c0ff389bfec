import { Box, Group, Progress, Stack, Text } from "@mantine/core";
import { formatCount } from "./format.js";
import { Note } from "./note.js";

type Props = { items: { value: string; count: number }[]; whenEmpty?: string };

/** Counts as bars, under labels of any length. */
export function Ranking({ items, whenEmpty = "None." }: Props) {
  if (items.length === 0) return <Note>{whenEmpty}</Note>;
  const most = Math.max(...items.map(({ count }) => count));
  return (
    <Stack gap={8}>
      {items.map(({ value, count }) => (
        <Box key={value}>
          <Group justify="space-between" wrap="nowrap">
            <Text size="sm" truncate title={value}>
              {value}
            </Text>
            <Text size="sm" c="dimmed" flex="none">
              {formatCount(count)}
            </Text>
          </Group>
          <Progress value={(100 * count) / most} size={5} color="blue.4" aria-hidden />
        </Box>
      ))}
    </Stack>
  );
}
