import { Button, Group, Modal } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { Failure } from "./failure.js";
import { Form } from "./form.js";
import { useAction } from "./use-action.js";

type Props<Result> = {
  title: string;
  /** The words on the button that does it. */
  verb: string;
  isDangerous?: boolean;
  isDisabled?: boolean;
  size?: string;
  action(): Promise<Result>;
  done?: string;
  onDone?(result: Result): void;
  onClose(): void;
  children: ReactNode;
};

/** A form over the page, open while it is rendered. It stays open, with what was typed, if the service refuses. */
export function Dialog<Result>(props: Props<Result>) {
  const { title, verb, isDangerous, isDisabled, size, action, done, onDone, onClose, children } = props;
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);
  const submit = useAction(action, {
    done,
    isQuiet: true,
    onDone(result) {
      onClose();
      onDone?.(result);
    },
  });
  return (
    <Modal opened onClose={onClose} title={title} size={size} closeOnClickOutside={false}>
      <Form onSubmit={submit.mutate}>
        {children}
        <Failure error={submit.error} />
        <Group justify="end" gap="xs" mt="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button
            type="submit"
            color={isDangerous ? "red" : undefined}
            loading={submit.isPending}
            disabled={isDisabled}
          >
            {verb}
          </Button>
        </Group>
      </Form>
    </Modal>
  );
}
