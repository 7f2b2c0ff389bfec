import { Box, NavLink, Paper, Stack } from "@mantine/core";
import type { ReactNode } from "react";

type Item = { id: string; label: string; note?: string };

type Props = {
  label: string;
  items: Item[];
  picked: string | undefined;
  onPick(id: string): void;
  children?: ReactNode;
};

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** The list beside whichever of its items is open. */
export function PickList({ label, items, picked, onPick, children }: Props) {
  return (
    <Paper p={6}>
      <Stack gap={4} role="group" aria-label={label}>
        <Box className="pick-list">
          {items.map(({ id, label, note }) => (
            <NavLink
              key={id}
              component="button"
              type="button"
              label={label}
              description={note}
              noWrap
              active={id === picked}
              aria-current={id === picked}
              ref={id === picked ? keepInView : undefined}
              onClick={() => onPick(id)}
              bdrs="sm"
              py={6}
            />
          ))}
        </Box>
        {children}
      </Stack>
    </Paper>
  );
}
