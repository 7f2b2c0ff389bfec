import { Skeleton, Stack } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Failure } from "./failure.js";

type Props<Data> = { query: UseQueryResult<Data>; children(data: Data): ReactNode };

/** Shows that a query is loading or has failed, and else its data. A failed refresh keeps what was there. */
export function Loaded<Data>({ query, children }: Props<Data>) {
  if (query.isPending) {
    return (
      <Stack gap="xs" role="status" aria-label="Loading">
        <Skeleton height={28} width="40%" />
        <Skeleton height={120} />
      </Stack>
    );
  }
  return (
    <>
      <Failure error={query.error} onRetry={() => query.refetch()} />
      {query.data !== undefined && children(query.data)}
    </>
  );
}
