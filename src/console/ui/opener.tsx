import { Button, type ButtonProps } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";

export const ROW_BUTTON = { variant: "subtle", size: "compact-sm" } satisfies ButtonProps;

export type OpenerProps = ButtonProps & { label: string; "aria-label"?: string };

/** A button that opens a dialog, afresh each time. */
export function Opener({ label, dialog, ...button }: OpenerProps & { dialog(close: () => void): ReactNode }) {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button {...button} onClick={open}>
        {label}
      </Button>
      {isOpen && dialog(close)}
    </>
  );
}
