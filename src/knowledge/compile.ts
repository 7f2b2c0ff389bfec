import { settled } from "../fields/outcome.js";
import type { DomainDefinition, KnowledgeDocument } from "./document.js";
import type { Domain, Knowledge } from "./knowledge.js";

/** Plain JSON with `extends` already merged in, so that it can be posted to a worker thread. */
export type PublishedKnowledge = { name: string; version: number; document: KnowledgeDocument };

function compileDomain(name: string, { base, values = [] }: DomainDefinition): Domain {
  const leading = new Map<string, string>();
  for (const { value, synonyms = [] } of values) {
    for (const spelling of [value, ...synonyms]) leading.set(spelling.toLowerCase(), value);
  }
  return { name, base, apply: (value) => settled(value, leading.get(value.toLowerCase()) ?? value, []) };
}

export function compileKnowledge({ name, version, document }: PublishedKnowledge): Knowledge {
  const domains = new Map<string, Domain>();
  for (const [domain, definition] of Object.entries(document.domains ?? {})) {
    domains.set(domain, compileDomain(domain, definition));
  }
  return { name, version, domain: (domain) => domains.get(domain), required: [] };
}
