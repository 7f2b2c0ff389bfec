import { DonutChart } from "@mantine/charts";
import { ColorSwatch, Group, Stack, Text } from "@mantine/core";
import { formatCount } from "../ui/format.js";

type Props = { looks: Record<string, { label: string; color: string }>; counts: Record<string, number | undefined> };

/** Counts that make a whole, as a ring with its legend. */
export function Shares({ looks, counts }: Props) {
  const data = Object.entries(looks).map(([part, { label, color }]) => ({
    name: label,
    value: counts[part] ?? 0,
    color: `${color}.4`,
  }));
  return (
    <Group gap="lg" wrap="nowrap">
      <DonutChart data={data} size={110} thickness={18} withTooltip={false} flex="none" inert />
      <Stack gap={4} flex={1} maw={260}>
        {data.map(({ name, value, color }) => (
          <Group key={name} gap="xs" wrap="nowrap">
            <ColorSwatch size={10} withShadow={false} color={`var(--mantine-color-${color.replace(".", "-")})`} />
            <Text size="sm" flex={1}>
              {name}
            </Text>
            <Text size="sm" fw={600}>
              {formatCount(value)}
            </Text>
          </Group>
        ))}
      </Stack>
    </Group>
  );
}
