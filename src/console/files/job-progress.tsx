import { Alert, Button, Group, Progress, Stack, Text } from "@mantine/core";
import { api, dataOf, type Job } from "../session/client.js";
import { counted, formatShare, inWords } from "../ui/format.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";

const MINUTE_S = 60;

const timeLeft = (seconds: number) =>
  `about ${seconds < MINUTE_S ? counted(seconds, "second") : counted(Math.round(seconds / MINUTE_S), "minute")} left`;

/** How far a job has come, or why it stopped short. */
export function JobProgress({ job: { id, state, phase, progress, secondsLeft, error } }: { job: Job }) {
  const cancel = useAction(() => dataOf(api.POST("/v1/jobs/{id}/cancel", { params: { path: { id } } })));
  if (state === "done") return null;
  if (state === "cancelled") return <Alert color="gray">This was cancelled at {formatShare(progress)}.</Alert>;
  if (state === "failed") {
    return (
      <Alert color="red" title="This could not be finished">
        {error}
      </Alert>
    );
  }
  const doing = state === "queued" ? "Waiting for its turn" : inWords(phase ?? "working");
  return (
    <Panel>
      <Group>
        <Stack gap={6} flex={1}>
          <Text size="sm">
            {[doing, formatShare(progress), secondsLeft && timeLeft(secondsLeft)].filter(Boolean).join(" · ")}
          </Text>
          <Progress value={100 * progress} aria-label="Progress" animated />
        </Stack>
        <Button variant="default" size="xs" onClick={() => cancel.mutate()}>
          Cancel
        </Button>
      </Group>
    </Panel>
  );
}
