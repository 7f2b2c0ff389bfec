import { useQuery } from "@tanstack/react-query";
import { api, dataOf } from "./client.js";
import { useSession } from "./session.js";

export const keysQuery = { queryKey: ["keys"], queryFn: async () => (await dataOf(api.GET("/v1/keys"))).keys };

/** Names the key behind a change. Only an admin may read the other keys' names. */
export function useActorNames(): (keyId: string) => string {
  const { grant, may } = useSession();
  const { data = [] } = useQuery({ ...keysQuery, enabled: may("admin") });
  return (keyId) => (keyId === grant.id ? "You" : (data.find(({ id }) => id === keyId)?.name ?? keyId));
}
