import { Box, Group, Table, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";

export type Column<Row> = { title: string; cell(row: Row): ReactNode; isNumber?: boolean; width?: number | string };

type Props<Row> = {
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  /** Needed where a row's cells hold state. */
  keyOf?(row: Row): string | number;
  actions?(row: Row): ReactNode;
};

export function DataTable<Row>({ label, rows, columns, keyOf, actions }: Props<Row>) {
  return (
    <Box style={{ overflowX: "auto" }}>
      <Table aria-label={label}>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, isNumber, width }) => (
              <Table.Th key={title} mod={{ number: isNumber }} w={width}>
                {title}
              </Table.Th>
            ))}
            {actions && (
              <Table.Th pos="relative">
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={keyOf?.(row) ?? index}>
              {columns.map(({ title, isNumber, cell }) => (
                <Table.Td key={title} mod={{ number: isNumber }}>
                  {cell(row)}
                </Table.Td>
              ))}
              {actions && (
                <Table.Td>
                  <Group gap={4} justify="end" wrap="nowrap">
                    {actions(row)}
                  </Group>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}
