import { nameKey } from "./comparison-key.js";
import type { DomainDefinition, DomainValue, KnowledgeDocument } from "./document.js";
import { valueKeyFor } from "./domain.js";

export function findDomain(document: KnowledgeDocument, name: string): [string, DomainDefinition] | undefined {
  return Object.entries(document.domains ?? {}).find(([candidate]) => nameKey(candidate) === nameKey(name));
}

export function isCorrect({ type, correctTo }: DomainValue): boolean {
  return (type ?? "correct") === "correct" && correctTo === undefined;
}

/**
 * Adds values to a list, keeping each spelling in one place. A spelling that is already listed moves to where it is
 * added, and a leading value that becomes a synonym brings its own synonyms along.
 */
export function mergeValues(listed: DomainValue[], added: DomainValue[], settings: DomainDefinition): DomainValue[] {
  const keyOf = valueKeyFor(settings);
  type Entry = { head: DomainValue; synonyms: Map<string, string> };
  const entries = new Map<string, Entry>();
  const owners = new Map<string, Entry>();

  function addSynonym(entry: Entry, synonym: string): void {
    const key = keyOf(synonym);
    if (key === keyOf(entry.head.value)) return;
    const absorbed = entries.get(key);
    entries.delete(key);
    owners.get(key)?.synonyms.delete(key);
    owners.set(key, entry);
    entry.synonyms.set(key, synonym);
    for (const inherited of [...(absorbed?.synonyms.values() ?? [])]) addSynonym(entry, inherited);
  }

  for (const { synonyms = [], ...head } of [...listed, ...added]) {
    const key = keyOf(head.value);
    owners.get(key)?.synonyms.delete(key);
    const entry = entries.get(key) ?? { head, synonyms: new Map() };
    entry.head = head;
    entries.set(key, entry);
    for (const synonym of synonyms) addSynonym(entry, synonym);
  }
  return Array.from(entries.values(), ({ head, synonyms }) =>
    synonyms.size === 0 ? head : { ...head, synonyms: [...synonyms.values()] },
  );
}

/** The document with a domain's own values replaced. The domain is created if need be. */
export function withValues(
  document: KnowledgeDocument,
  domain: string,
  update: (values: DomainValue[]) => DomainValue[],
): KnowledgeDocument {
  const [name, definition] = findDomain(document, domain) ?? [domain, {}];
  const values = update(definition.values ?? []);
  return { ...document, domains: { ...document.domains, [name]: { ...definition, values } } };
}
