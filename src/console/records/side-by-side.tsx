import { Mark, Table } from "@mantine/core";
import type { ReactNode } from "react";
import type { FlatRecord } from "../session/client.js";
import { fieldName } from "./field-names.js";
import { useMeanings } from "./use-meanings.js";
import { Value } from "./value.js";

type Side = { title: ReactNode; record: FlatRecord };

/** Keeps the spaces, so that the pieces join up again. */
const piecesOf = (text: string) => text.split(/(\s+)/);

/** Marks the words that the other side lacks. An empty value differs from nothing. */
function Marked({ text, other }: { text: string; other: string }) {
  if (text === "" || other === "") return <Value>{text}</Value>;
  const shared = new Set(piecesOf(other.toLowerCase()));
  const isShared = (piece: string) => piece.trim() === "" || shared.has(piece.toLowerCase());
  return (
    <bdi className="record-value">
      {piecesOf(text).map((piece, place) =>
        // biome-ignore lint/suspicious/noArrayIndexKey: a word has no identity but its place.
        isShared(piece) ? piece : <Mark key={place}>{piece}</Mark>,
      )}
    </bdi>
  );
}

export function SideBySide({ left, right }: { left: Side; right: Side }) {
  const { valuesOf } = useMeanings();
  const [lefts, rights] = [valuesOf(left.record), valuesOf(right.record)];
  return (
    <Table aria-label="The two records, with differences marked" layout="fixed" verticalSpacing={6}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={108}>Field</Table.Th>
          <Table.Th>{left.title}</Table.Th>
          <Table.Th>{right.title}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {[...new Set([...lefts.keys(), ...rights.keys()])].map((field) => {
          const [a, b] = [lefts.get(field) ?? "", rights.get(field) ?? ""];
          return (
            <Table.Tr key={field}>
              <Table.Th scope="row" fw={400} c="dimmed">
                {fieldName(field)}
              </Table.Th>
              <Table.Td>
                <Marked text={a} other={b} />
              </Table.Td>
              <Table.Td>
                <Marked text={b} other={a} />
              </Table.Td>
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
