import { useQuery } from "@tanstack/react-query";
import { api, dataOf } from "../session/client.js";

export function useKnowledgeBases() {
  return useQuery({
    queryKey: ["knowledge bases"],
    queryFn: async () => (await dataOf(api.GET("/v1/knowledge-bases"))).knowledgeBases,
  });
}
