import { z } from "zod";
import { nameKey } from "./comparison-key.js";
import { type DomainDefinition, type DomainValue, type KnowledgeDocument, Value } from "./document.js";
import { knownValuesOf, valueKeyFor } from "./known-values.js";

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

export const ValueDecision = z
  .discriminatedUnion("decision", [
    z.strictObject({
      decision: z.literal("approve"),
      value: Value,
      synonymOf: Value.optional().meta({ description: "Approves it as another name for this value." }),
      synonyms: z.array(Value).optional(),
    }),
    z.strictObject({
      decision: z.literal("reject"),
      value: Value,
      correctTo: Value.optional().meta({ description: "Without this, the value is invalid." }),
    }),
  ])
  .meta({ id: "ValueDecision" });
export type ValueDecision = z.infer<typeof ValueDecision>;

/** The entries that record a steward's decisions, given the domain with all that it inherits. */
export function valuesDecided(decisions: ValueDecision[], settings: DomainDefinition): DomainValue[] {
  const known = decisions.some((decided) => "synonymOf" in decided) ? knownValuesOf(settings) : undefined;
  return decisions.map((decided) => {
    if (decided.decision === "reject") {
      const { value, correctTo } = decided;
      return correctTo === undefined ? { value, type: "invalid" } : { value, type: "error", correctTo };
    }
    const { value, synonymOf, synonyms = [] } = decided;
    if (synonymOf === undefined) return { value, synonyms };
    return { value: known?.find(synonymOf)?.leading ?? synonymOf, synonyms: [value, ...synonyms] };
  });
}

/**
 * The document with values added to a domain, which is created if need be. `replace` first drops its correct values,
 * and keeps its known mistakes.
 */
export function withValues(
  document: KnowledgeDocument,
  domain: string,
  { values, settings, replace }: { values: DomainValue[]; settings: DomainDefinition; replace?: boolean },
): KnowledgeDocument {
  const [name, definition] = findDomain(document, domain) ?? [domain, {}];
  const kept = (definition.values ?? []).filter((value) => !(replace && isCorrect(value)));
  const changed = { ...definition, values: mergeValues(kept, values, settings) };
  return { ...document, domains: { ...document.domains, [name]: changed } };
}

/** A domain's values with each spelling once, although a child may list again what its parent does. */
export function effectiveValues(settings: DomainDefinition): DomainValue[] {
  return mergeValues(settings.values ?? [], [], settings);
}
