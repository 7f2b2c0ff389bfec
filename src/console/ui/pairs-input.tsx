import { Autocomplete, Button, CloseButton, Group, Stack, TextInput } from "@mantine/core";
import { ArrowRight, Plus } from "lucide-react";

export type Pair = [from: string, to: string];

/** Rows that were left blank are dropped. */
export const objectOf = (pairs: Pair[]) => Object.fromEntries(pairs.filter(([from]) => from.trim() !== ""));

type Props = {
  pairs: Pair[];
  onChange(pairs: Pair[]): void;
  labels: { from: string; to: string; add: string };
  /** Offered for the right-hand side. */
  choices?: string[];
};

/** A short list of "this becomes that". */
export function PairsInput({ pairs, onChange, labels, choices = [] }: Props) {
  return (
    <Stack gap={6} align="start">
      {pairs.map(([from, to], row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: both sides are being edited, so a row has only its place.
        <Group key={row} gap={6} wrap="nowrap" w="100%">
          <TextInput
            flex={1}
            aria-label={labels.from}
            placeholder={labels.from}
            value={from}
            onChange={({ target }) => onChange(pairs.with(row, [target.value, to]))}
          />
          <ArrowRight size={16} />
          <Autocomplete
            flex={1}
            aria-label={labels.to}
            placeholder={labels.to}
            data={choices}
            value={to}
            onChange={(value) => onChange(pairs.with(row, [from, value]))}
          />
          <CloseButton aria-label={`Remove ${from}`} onClick={() => onChange(pairs.toSpliced(row, 1))} />
        </Group>
      ))}
      <Button
        variant="subtle"
        size="compact-sm"
        leftSection={<Plus size={14} />}
        onClick={() => onChange([...pairs, ["", ""]])}
      >
        {labels.add}
      </Button>
    </Stack>
  );
}
