import { Button, CloseButton, Group, Stack, TextInput } from "@mantine/core";
import { Plus } from "lucide-react";
import { Select } from "../ui/select.js";
import { type Line, type Lines, NEW_LINE, TESTS, type TestName } from "./conditions.js";

const TEST_WORDS = Object.fromEntries(Object.entries(TESTS).map(([test, { words }]) => [test, words])) as Record<
  TestName,
  string
>;
const JOINS = { all: "All of these must hold", any: "One of these is enough" };

function LineInput({ line, onChange }: { line: Line; onChange(line: Line): void }) {
  const { operand, example } = TESTS[line.test];
  return (
    <>
      <Select
        aria-label="Must or must not"
        labels={{ must: "must", not: "must not" }}
        value={line.isNegated ? "not" : "must"}
        onChange={(sense) => onChange({ ...line, isNegated: sense === "not" })}
      />
      <Select
        aria-label="Test"
        labels={TEST_WORDS}
        value={line.test}
        onChange={(test) => onChange({ ...line, test })}
      />
      {operand !== "none" && (
        <TextInput
          flex="1 1 8rem"
          aria-label="Compared with"
          placeholder={example}
          value={line.operand}
          onChange={({ target }) => onChange({ ...line, operand: target.value })}
          required={line.test !== "equals"}
        />
      )}
    </>
  );
}

export function ConditionInput({ value, onChange }: { value: Lines; onChange(value: Lines): void }) {
  const { lines, join } = value;
  const setLines = (changed: Line[]) => onChange({ join, lines: changed });
  return (
    <Stack gap={6}>
      {lines.map((line, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: all of a line is being edited, so it has only its place.
        <Group key={row} gap={6}>
          <LineInput line={line} onChange={(changed) => setLines(lines.with(row, changed))} />
          {lines.length > 1 && (
            <CloseButton aria-label="Remove this test" onClick={() => setLines(lines.toSpliced(row, 1))} />
          )}
        </Group>
      ))}
      <Group justify="space-between">
        <Button
          variant="subtle"
          size="compact-sm"
          leftSection={<Plus size={14} />}
          onClick={() => setLines([...lines, NEW_LINE])}
        >
          Add a test
        </Button>
        {lines.length > 1 && (
          <Select
            size="xs"
            aria-label="How the tests are joined"
            labels={JOINS}
            value={join}
            onChange={(changed) => onChange({ lines, join: changed })}
          />
        )}
      </Group>
    </Stack>
  );
}
