import { Button, type ButtonProps, Kbd } from "@mantine/core";

/** A button that shows the key that also presses it. */
export function KeyButton({ shortcut, ...button }: ButtonProps & { shortcut: string; onClick(): void }) {
  const key = (
    <Kbd size="xs" aria-hidden>
      {shortcut}
    </Kbd>
  );
  return <Button variant="default" aria-keyshortcuts={shortcut} rightSection={key} {...button} />;
}
