import { STANDARD_FIELDS } from "../fields/standard-fields.js";
import { compositeStep, crossRuleStep, RecordInProgress, requiredStep, type Step } from "./across.js";
import { nameKey } from "./comparison-key.js";
import type { KnowledgeDocument } from "./document.js";
import { CompiledDomain } from "./domain.js";
import type { CleanValue, Knowledge } from "./knowledge.js";
import { isEnabled } from "./rules.js";

/** Plain JSON with `extends` already merged in, so that it can be posted to a worker thread. */
export type PublishedKnowledge = {
  name: string;
  version: number;
  document: KnowledgeDocument;
};

/** A domain called `City` or `first_name` refines that standard field, rather than taking its place. */
function canonicalName(domain: string): string {
  return STANDARD_FIELDS.find((field) => nameKey(field) === nameKey(domain)) ?? domain;
}

/** The names whose values may come from a composite or a cross-domain rule. */
export function derivedNames({ composites = {}, rules = [] }: KnowledgeDocument): string[] {
  return [
    ...Object.entries(composites).flatMap(([name, { method, domains }]) => (method === "join" ? [name] : domains)),
    ...rules.filter(isEnabled).flatMap((rule) => Object.keys(rule.set ?? {})),
  ];
}

function compile({ name, version, document }: PublishedKnowledge): Knowledge {
  const domains = new Map<string, CompiledDomain>();
  for (const [domain, definition] of Object.entries(document.domains ?? {})) {
    domains.set(nameKey(domain), new CompiledDomain(canonicalName(domain), definition));
  }

  /** A name that only a composite or a rule uses gets a domain that accepts anything. */
  function domainOf(domain: string): CompiledDomain {
    const found = domains.get(nameKey(domain)) ?? new CompiledDomain(canonicalName(domain), {});
    domains.set(nameKey(domain), found);
    return found;
  }

  const composites = Object.entries(document.composites ?? {});
  const splits = composites.filter(([, { method }]) => method !== "join");
  const joins = composites.filter(([, { method }]) => method === "join");
  const derived = new Set(derivedNames(document).map(domainOf));
  const required = [...domains.values()].filter((domain) => domain.apply("").status === "invalid");
  const steps: Step[] = [
    ...[...splits, ...joins].map(([whole, composite]) => compositeStep(whole, composite, domainOf)),
    ...(document.rules ?? []).filter(isEnabled).map((rule) => crossRuleStep(rule, domainOf)),
    ...required.filter((domain) => derived.has(domain)).map(requiredStep),
  ];

  function applyAcross(values: ReadonlyMap<string, string>, clean: CleanValue) {
    const record = new RecordInProgress(values, clean);
    for (const step of steps) step.run(record);
    return record.outcomes;
  }

  function derivableFrom(given: Iterable<string>): string[] {
    const present = new Set(given);
    const givenCount = present.size;
    for (const step of steps) {
      for (const filled of step.fills((domain) => present.has(domain.name))) present.add(filled.name);
    }
    return [...present].slice(givenCount);
  }

  return {
    name,
    version,
    domain: (domain) => (domains.size === 0 ? undefined : domains.get(nameKey(domain))),
    required: required.filter((domain) => !derived.has(domain)),
    applyAcross: steps.length === 0 ? undefined : applyAcross,
    derivableFrom,
  };
}

const compiled = new WeakMap<PublishedKnowledge, Knowledge>();

/** Compiles each published object once, however many collections use it. */
export function compileKnowledge(published: PublishedKnowledge): Knowledge {
  const knowledge = compiled.get(published) ?? compile(published);
  compiled.set(published, knowledge);
  return knowledge;
}
