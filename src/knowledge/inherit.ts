import { nameKey } from "./comparison-key.js";
import type { DomainDefinition, KnowledgeDocument } from "./document.js";

export type ParentReference = { name: string; version?: number };

/** Without a version, the document follows its parent's latest. */
export function parentOf(document: KnowledgeDocument): ParentReference | undefined {
  if (document.extends === undefined) return undefined;
  const [name = "", version] = document.extends.split("@");
  return { name, version: version === undefined ? undefined : Number(version) };
}

/** A child's rule replaces the parent's of the same name, in its place. */
function mergeRules<Rule extends { name: string }>(parent?: Rule[], child?: Rule[]): Rule[] | undefined {
  if (!parent || !child) return child ?? parent;
  return [...new Map([...parent, ...child].map((rule) => [rule.name, rule])).values()];
}

function concatenate<Item>(parent?: Item[], child?: Item[]): Item[] | undefined {
  return parent && child ? [...parent, ...child] : (child ?? parent);
}

function overlay<Members extends object>(parent?: Members, child?: Members): Members | undefined {
  return parent && child ? { ...parent, ...child } : (child ?? parent);
}

function mergeDomain(parent: DomainDefinition, child: DomainDefinition): DomainDefinition {
  return {
    ...parent,
    ...child,
    nulls: concatenate(parent.nulls, child.nulls),
    values: concatenate(parent.values, child.values),
    terms: overlay(parent.terms, child.terms),
    spelling: overlay(parent.spelling, child.spelling),
    rules: mergeRules(parent.rules, child.rules),
  };
}

function mergeDomains(parent: KnowledgeDocument["domains"], child: KnowledgeDocument["domains"]) {
  if (!parent || !child) return child ?? parent;
  const merged = new Map<string, [string, DomainDefinition]>();
  for (const [name, definition] of [...Object.entries(parent), ...Object.entries(child)]) {
    const inherited = merged.get(nameKey(name))?.[1];
    merged.set(nameKey(name), [name, inherited ? mergeDomain(inherited, definition) : definition]);
  }
  return Object.fromEntries(merged.values());
}

/** The child's document with all that it inherits. Where the two disagree, the child holds. */
export function inherit(parent: KnowledgeDocument, child: KnowledgeDocument): KnowledgeDocument {
  return {
    ...parent,
    ...child,
    extends: undefined,
    domains: mergeDomains(parent.domains, child.domains),
    composites: overlay(parent.composites, child.composites),
    rules: mergeRules(parent.rules, child.rules),
  };
}
