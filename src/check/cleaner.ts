import type { FieldValues, StandardField } from "../fields/standard-fields.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { Consultation, type KeptFinding } from "../knowledge/outside/consultation.js";
import type { CollectionKind, Identity } from "../match/identity.js";
import { createBinder } from "./binding.js";
import { type Cell, setMember, textOf } from "./cell.js";
import type { Cleaned, FieldValue, FlatRecord } from "./cleaned.js";
import { identityOf, partsOf } from "./identity-of.js";
import { ownValuesOf } from "./own-values.js";
import { type Collection, createPlanner } from "./plan.js";
import { qualityOf } from "./quality.js";
import { derivedFields, refine } from "./refine.js";
import { reread } from "./reread.js";
import type { CleanOptions } from "./rule-sets.js";
import { type Draft, standardize } from "./standardize.js";

export type { CleanOptions };

export type CleanerSettings = {
  kind: CollectionKind;
  country: string;
  /** The caller's field names, mapped to standard fields or domains. */
  fields: Record<string, string>;
  knowledge: Knowledge;
};

export type Cleaner = {
  /** `decisive` is what outside services said that decided a value or the verdict, if anything. */
  clean(record: FlatRecord, options?: CleanOptions): { cleaned: Cleaned; identity: Identity; decisive?: KeptFinding[] };
  /** `group` is undefined for the unprefixed fields. Whether `billing` is the person's own depends on the record. */
  bindingOf(fieldName: string): {
    field?: StandardField;
    group?: string;
    domain?: string;
    base?: StandardField;
    takesFileOrder?: boolean;
  };
  /** The fields that composites and rules may add to a record that has these. */
  derivedFields(fieldNames: string[]): string[];
  /** The record's own filled values by standard field, as they stand: pass a cleaned record for cleaned values. */
  standardValuesOf(record: FlatRecord): FieldValues;
};

/** The check up to, but without, the master data: bind, standardize, verify, apply the knowledge base, ask. */
export function createCleaner(settings: CleanerSettings): Cleaner {
  const { kind, country, knowledge } = settings;
  const bind = createBinder(settings);
  const collection: Collection = { kind, country, bind, planFor: createPlanner(bind) };

  return {
    clean(record, options = {}) {
      const standard = standardize(record, collection, options);
      const outside = options.findings || options.kept ? new Consultation(options.findings, options.kept) : undefined;
      const { changed, missing } = refine(standard, knowledge, { collection, options, outside });
      const draft = changed.size > 0 ? reread(standard, changed, collection, options) : standard;
      const cleaned = resultOf(draft, missing, knowledge);
      const decisive = outside?.decisive.length ? outside.decisive : undefined;
      return { cleaned, identity: identityOf(draft, cleaned.parsed), decisive };
    },

    bindingOf(fieldName) {
      const { field, group, domain } = bind(fieldName);
      return {
        field,
        group,
        domain: domain?.name,
        ...(domain?.base && { base: domain.base }),
        ...(domain?.takesFileOrder && { takesFileOrder: true }),
      };
    },

    derivedFields: (fieldNames) => derivedFields(fieldNames, knowledge, collection),

    standardValuesOf: (record) => ownValuesOf(record, collection),
  };
}

function resultOf({ cells, findings, prompts }: Draft, missing: Cell[], { name, version }: Knowledge): Cleaned {
  const record: FlatRecord = {};
  for (const cell of cells) setMember(record, cell.column.name, cleanedValueOf(cell));

  const judged = missing.length > 0 ? cells.concat(missing) : cells;
  const fields: Cleaned["fields"] = {};
  const unchecked: string[] = [];
  let verdict: Cleaned["verdict"] = prompts.length > 0 ? "confirm" : "accept";
  for (const { column, source, outcome } of judged) {
    if (!outcome) {
      unchecked.push(column.name);
      continue;
    }
    const { output, status, confidence, reasons, suggestions } = outcome;
    setMember(fields, column.name, { source, output, status, confidence, reasons, suggestions });
    if (status === "invalid") verdict = "reject";
  }

  const { parsed, groups } = partsOf(findings);
  const quality = qualityOf(judged, prompts);
  const cleaned: Cleaned = {
    verdict,
    record,
    fields,
    parsed,
    prompts,
    unchecked,
    quality,
    knowledgeBase: { name, version },
  };
  if (groups) cleaned.groups = groups;
  return cleaned;
}

/** A standard field comes back as text, so that 5401 and 43078 are ZIP codes alike. The rest keep their JSON types. */
function cleanedValueOf({ column, source, outcome }: Cell): FieldValue {
  if (!outcome) return source;
  const keepsType = outcome.output === textOf(source) && (source === null || !column.field);
  return keepsType ? source : outcome.output;
}
