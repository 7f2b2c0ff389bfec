import { parentOf } from "../../knowledge/inherit.js";
import { knowledgeBaseQuery } from "../knowledge/queries.js";
import { api, dataOf, type KnowledgeDocument, type MatchPolicy } from "../session/client.js";

/** A document's own policy replaces its parent's whole, so an edit must start from the one that it inherits. */
export async function policyOf(document: KnowledgeDocument): Promise<MatchPolicy> {
  const parent = parentOf({ extends: document.extends });
  if (document.matching || !parent) return document.matching ?? {};
  const { name, version = (await knowledgeBaseQuery(name).queryFn()).version } = parent;
  return policyOf(
    await dataOf(api.GET("/v1/knowledge-bases/{name}/versions/{version}", { params: { path: { name, version } } })),
  );
}

/** A weight is log2 of the odds of a match. */
export const probabilityOf = (weight: number) => 1 / (1 + 2 ** -weight);
