import { notifications } from "@mantine/notifications";
import { useMutation, useQueryClient } from "@tanstack/react-query";

const FAILURE_SHOWN_MS = 12_000;

type Options<Result, Input> = {
  /** Said when it has worked. */
  done?: string;
  onDone?(result: Result, input: Input): void;
  /** Set when the caller shows the error itself. */
  isQuiet?: boolean;
};

/** Something that changes the service's data. Whatever is on the screen is then read again, also after a refusal. */
export function useAction<Result, Input = void>(
  mutationFn: (input: Input) => Promise<Result>,
  { done, onDone, isQuiet }: Options<Result, Input> = {},
) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn,
    onSuccess(result, input) {
      if (done) notifications.show({ message: done, color: "green" });
      onDone?.(result, input);
    },
    onError({ message }) {
      if (!isQuiet)
        notifications.show({ title: "That did not work", message, color: "red", autoClose: FAILURE_SHOWN_MS });
    },
    onSettled: () => queries.invalidateQueries(),
  });
}
