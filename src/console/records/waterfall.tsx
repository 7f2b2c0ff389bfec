import { Box, Progress, Table, Text } from "@mantine/core";
import type { Comparison } from "../session/client.js";
import { formatChance, inWords } from "../ui/format.js";
import { fieldName } from "./field-names.js";

type Step = { label: string; note: string; from: number; to: number; color: string };

export const signed = (weight: number) =>
  weight.toLocaleString("en", { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 });

function stepsOf({ prior, evidence, weight, probability }: Comparison): Step[] {
  const steps = [{ label: "Starting odds", note: "of any pair", from: 0, to: prior, color: "gray.5" }];
  let total = prior;
  for (const term of evidence) {
    const color = term.weight < 0 ? "red.4" : "green.4";
    steps.push({
      label: fieldName(term.field),
      note: inWords(term.level).toLowerCase(),
      from: total,
      to: total + term.weight,
      color,
    });
    total += term.weight;
  }
  return [
    ...steps,
    { label: "Total", note: `${formatChance(probability)} likely`, from: 0, to: weight, color: "blue.6" },
  ];
}

/** The evidence added up, each bar starting where the one above ends. A table, so that it can also be read aloud. */
export function Waterfall({ comparison }: { comparison: Comparison }) {
  const steps = stepsOf(comparison);
  const ends = [0, ...steps.map(({ to }) => to)];
  const least = Math.min(...ends);
  const scale = 100 / (Math.max(...ends) - least || 1);
  return (
    <Table
      aria-label="Evidence for and against"
      withRowBorders={false}
      verticalSpacing={0}
      horizontalSpacing={6}
      tabularNums
    >
      <Table.Tbody>
        {steps.map(({ label, note, from, to, color }) => (
          <Table.Tr key={`${label} ${note}`}>
            <Table.Th scope="row" fw={500} w="52%" py={3}>
              {label}{" "}
              <Text span size="xs" c="dimmed">
                {note}
              </Text>
            </Table.Th>
            <Table.Td aria-hidden h={28}>
              <Box pos="relative" h="100%" py={7}>
                <Box pos="absolute" top={0} bottom={0} left={`${-least * scale}%`} w={1} bg="gray.4" />
                <Progress
                  value={100}
                  size={14}
                  radius={3}
                  color={color}
                  miw={2}
                  ml={`${(Math.min(from, to) - least) * scale}%`}
                  w={`${Math.abs(to - from) * scale}%`}
                />
              </Box>
            </Table.Td>
            <Table.Td ta="right" w={54}>
              {signed(to - from)}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
