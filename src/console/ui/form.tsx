import { Stack } from "@mantine/core";
import type { ReactNode } from "react";

export function Form({ onSubmit, children }: { onSubmit(): void; children: ReactNode }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        // React bubbles an event from a dialog to the form that opened it.
        event.stopPropagation();
        onSubmit();
      }}
    >
      <Stack gap="sm">{children}</Stack>
    </form>
  );
}
