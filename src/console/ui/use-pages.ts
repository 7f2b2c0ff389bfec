import { type QueryKey, useInfiniteQuery } from "@tanstack/react-query";

/** A list that the service gives out a page at a time. Its data is every item read so far. */
export function usePages<Item>(
  queryKey: QueryKey,
  read: (cursor?: string) => Promise<{ items: Item[]; next?: string | null }>,
  refetchInterval?: number,
) {
  return useInfiniteQuery({
    queryKey,
    refetchInterval,
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
}
