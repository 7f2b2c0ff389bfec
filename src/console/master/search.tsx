import { Alert, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Search as Glass, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { api, dataOf, type SearchHit } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";

const TYPING_PAUSE_MS = 250;
const LONGEST_QUERY = 400;

type Props = { text: string; onChange(text: string): void; children(hits: SearchHit[]): ReactNode };

export function Search({ text, onChange, children }: Props) {
  const { path } = useSession();
  const [q] = useDebouncedValue(text.trim(), TYPING_PAUSE_MS);
  const found = useQuery({
    queryKey: ["search", path, q],
    queryFn: () => dataOf(api.GET("/v1/collections/{name}/search", { params: { path, query: { q } } })),
    enabled: q !== "",
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <TextInput
        type="search"
        aria-label="Search the master"
        placeholder="A name, street, phone, email or ID"
        leftSection={<Glass size={16} />}
        maxLength={LONGEST_QUERY}
        value={text}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        data-autofocus
      />
      {q !== "" && (
        <Loaded query={found}>
          {({ hits, isComplete }) => (
            <>
              {!isComplete && <Alert color="yellow">The search index is away, so older records may be missing.</Alert>}
              {hits.length > 0 ? (
                children(hits)
              ) : (
                <Empty icon={SearchX} title="Nothing was found">
                  Every word must be in one record. Try fewer words.
                </Empty>
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
