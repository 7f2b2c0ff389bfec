import { NAME_FIELDS, STANDARD_FIELDS, type StandardField } from "../fields/standard-fields.js";
import type { Domain, Knowledge } from "../knowledge/knowledge.js";
import type { CollectionKind } from "../match/identity.js";
import { keyOf, rankOf, spellingOf } from "./spellings.js";

/** What one of the caller's fields means. With neither a field nor a domain it passes through unchecked. */
export type Binding = {
  field?: StandardField;
  /** Undefined for the unprefixed fields. */
  group?: string;
  domain?: Domain;
  /** Its name among the identity's other values. */
  key: string;
  /** Of two fields with one meaning, the lower leads. */
  rank: number;
};

export type BindingSettings = { kind: CollectionKind; fields: Record<string, string>; knowledge: Knowledge };

/** The mapping target that switches a usual spelling off. */
const UNCHECKED = "unchecked";
const GROUPED_TARGET = /^([A-Za-z][A-Za-z\d_-]*)\.([^.]+)$/;
/** A person's workplace, but an organization's own address and phone. */
const OF_THE_COMPANY = /^(?:company|business)/;
const MAPPED_RANK = -1;

export function isStandardField(name: string): name is StandardField {
  return (STANDARD_FIELDS as readonly string[]).includes(name);
}

/** The standard field that a name usually means, in any group, case or spacing. */
export function standardFieldOf(fieldName: string): StandardField | undefined {
  return spellingOf(keyOf(fieldName))?.field;
}

/** Why a collection cannot map a field to this target; undefined if it can. */
export function mappingFault(target: string, knowledge: Knowledge): string | undefined {
  if (target === UNCHECKED || standardTargetOf(target) || knowledge.domain(target)) return undefined;
  const [, group, name = target] = GROUPED_TARGET.exec(target) ?? [];
  const usual = standardFieldOf(name);
  const hint = usual
    ? `Did you mean "${group ? `${group}.${usual}` : usual}"?`
    : `The standard fields are ${STANDARD_FIELDS.join(", ")}.`;
  return `"${target}" is neither a standard field, GROUP.FIELD nor a domain of the knowledge base "${knowledge.name}". ${hint}`;
}

function standardTargetOf(target: string): { field: StandardField; group?: string } | undefined {
  const [, group, field = target] = GROUPED_TARGET.exec(target) ?? [];
  return isStandardField(field) ? { field, group } : undefined;
}

/** Binds by the collection's mapping, else by a domain of the field's own name, else by the usual spellings. */
export function createBinder({ kind, fields, knowledge }: BindingSettings): (fieldName: string) => Binding {
  const mapping = new Map(Object.entries(fields));
  const mappingByKey = new Map([...mapping].map(([name, target]) => [keyOf(name) || name, target]));
  const mappedGroups = new Set([...mapping.values()].map((target) => standardTargetOf(target)?.group));

  function standard(field: StandardField, group: string | undefined, key: string, rank: number): Binding {
    const isOwnName = field === "name" && group !== "shipping" && !key.startsWith("contact");
    if (kind === "organization" && isOwnName) {
      return {
        field: "organization",
        group,
        domain: knowledge.domain("organization") ?? knowledge.domain("name"),
        key,
        rank,
      };
    }
    return { field, group, domain: knowledge.domain(field), key, rank };
  }

  function mapped(target: string, key: string): Binding {
    if (target === UNCHECKED) return { key, rank: MAPPED_RANK };
    const { field, group } = standardTargetOf(target) ?? {};
    if (field && !(kind === "generic" && target === "name")) return standard(field, group, key, MAPPED_RANK);
    return { domain: knowledge.domain(target), key: target, rank: MAPPED_RANK };
  }

  function unmapped(fieldName: string, key: string): Binding {
    const rank = rankOf(key);
    const spelling = spellingOf(key);
    const domain = knowledge.domain(fieldName) ?? knowledge.domain(camelCased(fieldName)) ?? knowledge.domain(key);
    // A product's name and title are plain text.
    const isPlainText = kind === "generic" && NAME_FIELDS.some((field) => field === spelling?.field);
    if (!spelling || isPlainText) return { domain, key: domain?.name ?? key, rank };
    const group = kind === "organization" && OF_THE_COMPANY.test(key) ? undefined : spelling.group;
    if (!domain || isStandardField(domain.name)) return standard(spelling.field, group, key, rank);
    return domain.base === spelling.field
      ? { field: spelling.field, group, domain, key, rank }
      : { domain, key: domain.name, rank };
  }

  return (fieldName) => {
    const key = keyOf(fieldName) || fieldName;
    const target = mapping.get(fieldName) ?? mappingByKey.get(key);
    if (target !== undefined) return mapped(target, key);
    // A prompt calls a field that the record lacks GROUP.FIELD, so that name must bind when it comes back.
    const group = standardTargetOf(fieldName)?.group;
    return group && mappedGroups.has(group) ? mapped(fieldName, key) : unmapped(fieldName, key);
  };
}

/** "Cost Centre" and "cost_centre" as `costCentre`. */
function camelCased(fieldName: string): string {
  return fieldName
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+(.?)/g, (_, letter: string) => letter.toUpperCase());
}
