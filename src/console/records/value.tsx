import { Text } from "@mantine/core";
import type { FlatRecord } from "../session/client.js";

export const textOf = (value: FlatRecord[string] | undefined) => String(value ?? "");

/** A record's text, isolated so that its direction cannot reorder the page around it. */
export function Value({ children }: { children: FlatRecord[string] | undefined }) {
  const text = textOf(children);
  if (text !== "") return <bdi className="record-value">{text}</bdi>;
  return (
    <Text span c="dimmed" inherit>
      —
    </Text>
  );
}
