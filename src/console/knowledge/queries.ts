import { useQuery } from "@tanstack/react-query";
import { api, type Data, dataOf } from "../session/client.js";

export function useKnowledgeBases() {
  return useQuery({
    queryKey: ["knowledge bases"],
    queryFn: async () => (await dataOf(api.GET("/v1/knowledge-bases"))).knowledgeBases,
  });
}

export const knowledgeBaseQuery = (name: string) => ({
  queryKey: ["knowledge base", name],
  queryFn: () => dataOf(api.GET("/v1/knowledge-bases/{name}", { params: { path: { name } } })),
});

export type KnowledgeBase = Data<ReturnType<typeof knowledgeBaseQuery>["queryFn"]>;

/** For a query that reads every stored record: run when it is opened or asked for, not after each change. */
export const COSTLY = { staleTime: "static", gcTime: 0 } as const;
