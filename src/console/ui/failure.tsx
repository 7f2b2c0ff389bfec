import { Alert, Button } from "@mantine/core";
import { CircleAlert } from "lucide-react";

export function Failure({ error, onRetry }: { error: Error | null | undefined; onRetry?(): void }) {
  if (!error) return null;
  return (
    <Alert color="red" icon={<CircleAlert />} title={onRetry && "This could not be loaded"}>
      <div>{error.message}</div>
      {onRetry && (
        <Button variant="default" size="xs" mt="xs" onClick={onRetry}>
          Try again
        </Button>
      )}
    </Alert>
  );
}
