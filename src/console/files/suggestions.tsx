import { Button, Group, Pagination, Text } from "@mantine/core";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Value } from "../records/value.js";
import { DataTable } from "../ui/data-table.js";
import { formatCount } from "../ui/format.js";
import { Panel } from "../ui/panel.js";
import type { Choice, Doubt } from "./doubts.js";

const PAGE_SIZE = 10;

export const REJECTED: Choice = { label: "Keep as it is", values: {} };

type Counted = Doubt & { rows: number };

type Props = {
  doubts: Counted[];
  decided: ReadonlyMap<string, Choice>;
  onDecide(id: string, choice: Choice): void;
  about: string;
  actions: ReactNode;
};

export function Suggestions({ doubts, decided, onDecide, about, actions }: Props) {
  const [page, setPage] = useState(1);
  const choicesOf = ({ id, value, choices }: Counted) => (
    <Group gap={6} role="group" aria-label={`What to do with ${value}`}>
      {[...choices, REJECTED].map((choice) => {
        const isChosen = decided.get(id) === choice;
        return (
          <Button
            key={choice.label}
            size="xs"
            variant={isChosen ? "filled" : "default"}
            aria-pressed={isChosen}
            leftSection={isChosen && <Check size={14} />}
            onClick={() => onDecide(id, choice)}
          >
            {choice.label}
          </Button>
        );
      })}
    </Group>
  );
  const explained = ({ value, why }: Counted) => (
    <>
      <Value>{value}</Value>
      <Text size="xs" c="dimmed">
        {why}
      </Text>
    </>
  );
  return (
    <Panel title="Suggestions" about={about} actions={actions}>
      <DataTable
        label="Suggestions"
        rows={doubts.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        keyOf={({ id }) => id}
        columns={[
          { title: "Column", cell: ({ field }) => field },
          { title: "In the file", cell: explained },
          { title: "Rows", cell: ({ rows }) => formatCount(rows), isNumber: true },
          { title: "Approve one, or keep it", cell: choicesOf },
        ]}
      />
      <Pagination
        total={Math.ceil(doubts.length / PAGE_SIZE)}
        value={page}
        onChange={setPage}
        size="sm"
        withControls={false}
        hideWithOnePage
      />
    </Panel>
  );
}
