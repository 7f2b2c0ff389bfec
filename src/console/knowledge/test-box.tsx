import { Group, Stack, Text, TextInput } from "@mantine/core";
import { useDebouncedValue, useInputState } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { STATUSES, Tag } from "../records/badges.js";
import { fieldName } from "../records/field-names.js";
import { whyOf } from "../records/field-results.js";
import { Value } from "../records/value.js";
import { api, dataOf, type FlatRecord, type KnowledgeDocument } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Failure } from "../ui/failure.js";
import { useDraft } from "./draft.js";

const TYPING_PAUSE_MS = 150;

/** Cleans a record as it is typed, under the draft or under a `document` that is not yet saved. */
export function useTrial(record: FlatRecord, document?: KnowledgeDocument) {
  const { path, etag } = useDraft();
  const { kind, country } = useSession().collection;
  const isTyped = Object.values(record).some(Boolean);
  // Compared as text, since the objects are new at every render.
  const [typed] = useDebouncedValue(
    isTyped ? JSON.stringify({ kind, country, record, document }) : "",
    TYPING_PAUSE_MS,
  );
  const { data, error } = useQuery({
    queryKey: ["trial", path, etag, typed],
    queryFn: () => dataOf(api.POST("/v1/knowledge-bases/{name}/try", { params: { path }, body: JSON.parse(typed) })),
    enabled: typed !== "",
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { fields: isTyped ? data?.fields : undefined, error };
}

export function TestBox({ domain, document }: { domain: string; document?: KnowledgeDocument }) {
  const [value, setValue] = useInputState("");
  const { fields = {}, error } = useTrial({ [domain]: value }, document);
  const results = Object.entries(fields);
  return (
    <Stack gap="xs" bg="gray.0" p="sm" bdrs="md">
      <TextInput
        label="Test a value"
        placeholder="Type to see what becomes of it"
        value={value}
        onChange={setValue}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        autoComplete="off"
      />
      <div role="status">
        {results.map(([field, result]) => (
          <Group key={field} gap="xs" fz="sm">
            {results.length > 1 && `${fieldName(field)}:`}
            <Tag {...STATUSES[result.status]} />
            <b>
              <Value>{result.output}</Value>
            </b>
            <Text inherit c="dimmed">
              {whyOf(result)}
            </Text>
          </Group>
        ))}
      </div>
      <Failure error={error} />
    </Stack>
  );
}
