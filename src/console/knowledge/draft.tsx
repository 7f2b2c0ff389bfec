import { useQuery, useQueryClient } from "@tanstack/react-query";
import { createContext, type ReactNode, use } from "react";
import { STANDARD_FIELDS } from "../../fields/standard-fields.js";
import { api, dataOf, type KnowledgeDocument } from "../session/client.js";
import { Loaded } from "../ui/loaded.js";
import { type KnowledgeBase, knowledgeBaseQuery } from "./queries.js";

const DraftContext = createContext<KnowledgeBase | undefined>(undefined);

export function WithDraft({ name, children }: { name: string; children: ReactNode }) {
  const base = useQuery(knowledgeBaseQuery(name));
  return <Loaded query={base}>{(data) => <DraftContext value={data}>{children}</DraftContext>}</Loaded>;
}

/** Each edit is saved to the draft at once, and is refused if another steward has changed the draft since it was read. */
export function useDraft() {
  const base = use(DraftContext);
  const queries = useQueryClient();
  if (!base) throw new Error("No knowledge base is open.");
  const path = { name: base.name };
  const header = { "if-match": base.etag };
  async function save(draft: KnowledgeDocument): Promise<void> {
    const summary = await dataOf(api.PUT("/v1/knowledge-bases/{name}", { params: { path, header }, body: draft }));
    queries.setQueryData(knowledgeBaseQuery(path.name).queryKey, { ...summary, draft });
  }
  return { ...base, path, header, save };
}

/** What a rule or a composite may name. */
export function useFieldChoices(): string[] {
  return [...new Set([...Object.keys(useDraft().draft.domains ?? {}), ...STANDARD_FIELDS])];
}
