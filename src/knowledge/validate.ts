import { STANDARD_FIELDS } from "../fields/standard-fields.js";
import { Problem } from "../problem.js";
import { caselessKey, nameKey } from "./comparison-key.js";
import { derivedNames } from "./compile.js";
import { type Composite, type Condition, type DomainDefinition, KnowledgeDocument } from "./document.js";
import { inherit } from "./inherit.js";
import { valueKeyFor } from "./known-values.js";
import { compilePattern } from "./pattern.js";
import { dateOrderOf, formatAsType } from "./value-types.js";

type Path = PropertyKey[];
type Fault = { path: Path; message: string };
type Faults = Generator<Fault>;

const MAX_FAULTS_REPORTED = 20;
const RULE_MEMBERS = new Set(["name", "message", "severity", "enabled"]);

function* conditionFaults(condition: Condition, path: Path): Faults {
  if (Object.keys(condition).every((member) => RULE_MEMBERS.has(member))) yield { path, message: "It tests nothing" };
  const [lowest, highest] = [condition.min ?? condition.above, condition.max ?? condition.below];
  if (lowest !== undefined && highest !== undefined && !(lowest <= highest)) {
    yield { path, message: `No value lies from ${lowest} to ${highest}` };
  }
  try {
    if (condition.matches !== undefined) compilePattern(condition.matches);
  } catch (error) {
    yield { path: [...path, "matches"], message: error instanceof Error ? error.message : String(error) };
  }
  if (condition.not) yield* conditionFaults(condition.not, [...path, "not"]);
  for (const joiner of ["all", "any"] as const) {
    for (const [index, member] of condition[joiner]?.entries() ?? []) {
      yield* conditionFaults(member, [...path, joiner, index]);
    }
  }
}

function* repeats(names: string[], pathOf: (name: string, index: number) => Path, keyOf = nameKey): Faults {
  const seen = new Set<string>();
  for (const [index, name] of names.entries()) {
    if (seen.has(keyOf(name))) yield { path: pathOf(name, index), message: `"${name}" is given twice` };
    seen.add(keyOf(name));
  }
}

function repeatedRules(rules: { name: string }[], path: Path): Faults {
  const names = rules.map(({ name }) => name);
  return repeats(names, (_, index) => [...path, "rules", index, "name"], String);
}

function* valueFaults({ values = [] }: DomainDefinition, settings: DomainDefinition, path: Path): Faults {
  const keyOf = valueKeyFor(settings);
  const at = (index: number) => [...path, "values", index];
  const owners = new Map<string, number>();
  for (const [index, { value, type, correctTo, synonyms = [] }] of values.entries()) {
    for (const spelling of [value, ...synonyms]) {
      const key = keyOf(spelling);
      const owner = owners.get(key) ?? index;
      owners.set(key, owner);
      if (owner !== index)
        yield { path: at(index), message: `"${spelling}" is already listed under "${values[owner]?.value}"` };
    }
    if (type === "correct" && correctTo !== undefined)
      yield { path: at(index), message: "A correct value has no correctTo" };
    const output = correctTo ?? ((type ?? "correct") === "correct" ? value : undefined);
    if (output !== undefined && typeof formatAsType(output, settings) !== "string") {
      yield { path: at(index), message: `"${output}" is not a valid ${settings.type}` };
    }
  }
  for (const [index, { correctTo }] of values.entries()) {
    const target = correctTo === undefined ? undefined : values[owners.get(keyOf(correctTo)) ?? -1];
    if (target && (target.correctTo !== undefined || (target.type ?? "correct") !== "correct")) {
      yield { path: [...at(index), "correctTo"], message: `"${correctTo}" is itself listed as a mistake` };
    }
  }
}

/** `settings` is the domain with what it inherits. */
function* domainFaults(own: DomainDefinition, settings: DomainDefinition, path: Path): Faults {
  const { suggestFrom = 0, correctFrom = 1 } = settings.spelling ?? {};
  if (suggestFrom > correctFrom) yield { path: [...path, "spelling"], message: "suggestFrom is above correctFrom" };
  const writtenOrder = dateOrderOf({ dateFormat: settings.dateFormat });
  if (writtenOrder && writtenOrder !== dateOrderOf(settings)) {
    yield { path: [...path, "dateOrder"], message: "A cleaned date would be read back with day and month swapped" };
  }
  yield* repeats(Object.keys(own.terms ?? {}), (term) => [...path, "terms", term], caselessKey);
  yield* valueFaults(own, settings, path);
  yield* repeatedRules(own.rules ?? [], path);
  for (const [index, rule] of own.rules?.entries() ?? []) yield* conditionFaults(rule, [...path, "rules", index]);
}

function* compositeFaults(name: string, { domains, method, delimiter }: Composite): Faults {
  const path = ["composites", name];
  yield* repeats([name, ...domains], (_, index) => [...path, "domains", index - 1]);
  if (method === "delimiter" && delimiter === undefined) yield { path, message: "It needs a delimiter" };
  if ((method === "order" || method === "values") && delimiter !== undefined) {
    yield { path: [...path, "delimiter"], message: `The method "${method}" takes no delimiter` };
  }
}

function* crossRuleFaults({ rules = [] }: KnowledgeDocument, merged: KnowledgeDocument): Faults {
  const declared = [...Object.keys(merged.domains ?? {}), ...Object.keys(merged.composites ?? {})];
  const parts = Object.values(merged.composites ?? {}).flatMap(({ domains }) => domains);
  const known = new Set([...STANDARD_FIELDS, ...declared, ...parts, ...derivedNames(merged)].map(nameKey));
  yield* repeatedRules(rules, []);
  for (const [index, rule] of rules.entries()) {
    if (!rule.require && !rule.set) yield { path: ["rules", index], message: 'It needs "require" or "set"' };
    for (const clause of ["if", "require"] as const) {
      for (const [name, condition] of Object.entries(rule[clause] ?? {})) {
        const path = ["rules", index, clause, name];
        if (!known.has(nameKey(name))) yield { path, message: `"${name}" is neither a domain nor a standard field` };
        yield* conditionFaults(condition, path);
      }
    }
  }
}

function* documentFaults(own: KnowledgeDocument, merged: KnowledgeDocument): Faults {
  yield* repeats(Object.keys(own.domains ?? {}), (name) => ["domains", name]);
  for (const [name, domain] of Object.entries(own.domains ?? {})) {
    yield* domainFaults(domain, merged.domains?.[name] ?? domain, ["domains", name]);
  }
  for (const [name, composite] of Object.entries(own.composites ?? {})) yield* compositeFaults(name, composite);
  yield* crossRuleFaults(own, merged);
}

function refuseIfAny(faults: Iterable<Fault>): void {
  const lines: string[] = [];
  for (const { path, message } of faults) {
    if (lines.push(`${path.join(".") || "document"}: ${message}`) === MAX_FAULTS_REPORTED) break;
  }
  if (lines.length > 0) throw new Problem("invalid-request", lines.join("; "));
}

/** The schema would drop this one name without a word. */
function* reservedNames(node: unknown, path: Path): Faults {
  if (typeof node !== "object" || node === null) return;
  if (Object.hasOwn(node, "__proto__")) yield { path: [...path, "__proto__"], message: "This name is reserved" };
  if (path.at(-1) === "values" && Array.isArray(node)) return;
  for (const [name, member] of Object.entries(node)) {
    if (name !== "__proto__") yield* reservedNames(member, [...path, name]);
  }
}

export function refuseReservedNames(json: unknown): void {
  refuseIfAny(reservedNames(json, []));
}

/** Checks a document's shape. Refuses it with the path of each fault. */
export function parseDocument(json: unknown): KnowledgeDocument {
  const { data, error } = KnowledgeDocument.safeParse(json);
  refuseIfAny(error?.issues ?? []);
  refuseReservedNames(json);
  return data ?? {};
}

/** Merges in what a document inherits, and checks what its shape cannot show. Refuses it with the path of each fault. */
export function resolveDocument(own: KnowledgeDocument, parent: KnowledgeDocument = {}): KnowledgeDocument {
  const merged = inherit(parent, own);
  refuseIfAny(documentFaults(own, merged));
  return merged;
}
