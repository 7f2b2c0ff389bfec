import { List, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, dataOf } from "../session/client.js";
import { Loaded } from "../ui/loaded.js";
import { Note } from "../ui/note.js";
import { Panel } from "../ui/panel.js";

export function LookUp() {
  const [q, setQ] = useInputState("");
  const found = useQuery({
    queryKey: ["suggestions", q],
    queryFn: () => dataOf(api.GET("/v1/addresses/suggest", { params: { query: { q } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel title="Look up an address" about="What a customer is offered as they type.">
      <TextInput aria-label="The start of an address" placeholder="100 main" value={q} onChange={setQ} />
      <Loaded query={found}>
        {({ suggestions }) => (
          <>
            <List size="sm" spacing={4} listStyleType="none" pl={0}>
              {suggestions.map(({ label }) => (
                <List.Item key={label}>{label}</List.Item>
              ))}
            </List>
            {q !== "" && suggestions.length === 0 && <Note>No loaded address begins like that.</Note>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
