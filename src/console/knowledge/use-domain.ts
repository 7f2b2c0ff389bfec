import type { Domain } from "../session/client.js";
import { useDraft } from "./draft.js";
import { withMember } from "./edits.js";

export function useDomain(name: string) {
  const { draft, save } = useDraft();
  const domain: Domain = new Map(Object.entries(draft.domains ?? {})).get(name) ?? {};
  const draftWith = (change: Domain) => ({
    ...draft,
    domains: withMember(draft.domains, name, { ...domain, ...change }),
  });
  return {
    domain,
    draftWith,
    change: (change: Domain) => save(draftWith(change)),
    remove: () => save({ ...draft, domains: withMember(draft.domains, name, undefined) }),
  };
}
