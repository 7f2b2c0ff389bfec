import { z } from "zod";
import { textOf } from "../check/cell.js";
import type { FlatRecord } from "../check/cleaned.js";
import type { Cleaner } from "../check/cleaner.js";
import { meansNothing } from "../fields/placeholder.js";
import type { StandardField } from "../fields/standard-fields.js";
import { tidy } from "../knowledge/comparison-key.js";
import type { Domain, Knowledge } from "../knowledge/knowledge.js";
import { type Accumulator, entryOf } from "./accumulator.js";
import { addCount, type Counts, commonest, createCounts, mergeCounts, ValueCount } from "./counts.js";
import { groupVariants } from "./variants.js";

const CAPACITY = 2500;
const MAX_PROPOSALS = 1000;
const MAX_PROPOSED_LENGTH = 200;
/** The standard fields whose values come from a list. The others identify someone, and are no knowledge. */
const LISTABLE: ReadonlySet<StandardField> = new Set(["title", "suffix", "organization", "city", "region", "country"]);
/** A field with no domain whose many values hardly repeat holds ids or notes. */
const UNLISTABLE = { minValues: 50, minUniqueness: 0.9 };

const Proposal = ValueCount.extend({
  status: z.enum(["new", "suggested"]),
  suggestions: z.array(z.string()).meta({ description: "Known values that it may be a variant of." }),
  variants: z.array(ValueCount).meta({ description: "Likely misspellings of it. Its count includes theirs." }),
}).meta({ id: "Proposal" });
type Proposal = z.infer<typeof Proposal>;

export const DiscoveryReport = z
  .object({
    records: z.int(),
    next: z.int().optional().meta({ description: "In a queue that left older writes unread: send it as `before`." }),
    domains: z.array(
      z.object({
        domain: z.string(),
        exists: z.boolean().meta({ description: "Whether the knowledge base has this domain yet." }),
        exact: z.boolean().meta({ description: "If not, rare values are left out and counts may be low." }),
        proposals: z.array(Proposal),
      }),
    ),
  })
  .meta({ id: "DiscoveryReport" });
export type DiscoveryReport = z.infer<typeof DiscoveryReport>;

export type DiscoveryTally = { records: number; domains: Map<string, Counts> };

export type DiscoveryOptions = {
  /** Leaves out the fields whose domains list no values, as the steward's queue does. */
  listedOnly?: boolean;
};

function proposalsFrom(counts: Counts, domain: Domain | undefined): Proposal[] {
  return groupVariants(commonest(counts)).map((group) => {
    const suggestions = domain?.apply(group.value).suggestions ?? [];
    return { ...group, status: suggestions.length > 0 ? "suggested" : "new", suggestions };
  });
}

function hardlyRepeats({ byValue }: Counts): boolean {
  const total = [...byValue.values()].reduce((sum, count) => sum + count, 0);
  return byValue.size >= Math.max(UNLISTABLE.minValues, UNLISTABLE.minUniqueness * total);
}

/** Proposes the values that the cleaner's knowledge base does not list yet, as its domains would meet them. */
export function createDiscovery(
  cleaner: Cleaner,
  knowledge: Knowledge,
  { listedOnly }: DiscoveryOptions = {},
): Accumulator<DiscoveryTally, DiscoveryReport> {
  const tally: DiscoveryTally = { records: 0, domains: new Map() };
  const countsOf = (domain: string) => entryOf(tally.domains, domain, () => createCounts(CAPACITY));
  const bindings = new Map<string, ReturnType<Cleaner["bindingOf"]>>();
  const bindingOf = (name: string) => entryOf(bindings, name, () => cleaner.bindingOf(name)) ?? cleaner.bindingOf(name);

  function domainNameOf(fieldName: string): string | undefined {
    const { field, domain } = bindingOf(fieldName);
    if (listedOnly) return domain !== undefined && knowledge.domain(domain)?.listsValues ? domain : undefined;
    if (domain !== undefined || field === undefined) return domain ?? fieldName;
    return LISTABLE.has(field) ? field : undefined;
  }

  /** Spares the parsing of names and addresses, which is most of the work. */
  function withDomainsOnly(record: FlatRecord): FlatRecord {
    return Object.fromEntries(Object.entries(record).filter(([name]) => bindingOf(name).domain !== undefined));
  }

  return {
    tally,

    add(record, options) {
      tally.records += 1;
      const { record: cleaned, fields } = cleaner.clean(listedOnly ? withDomainsOnly(record) : record, options).cleaned;
      for (const [fieldName, value] of Object.entries(cleaned)) {
        const text = tidy(textOf(value));
        if (text === "" || text.length > MAX_PROPOSED_LENGTH || meansNothing(text)) continue;
        const domain = domainNameOf(fieldName);
        if (domain === undefined || knowledge.domain(domain)?.lists(text)) continue;
        const breaksRule = fields[fieldName]?.reasons?.some(({ code }) => code === "rule.failed");
        const counts = breaksRule ? undefined : countsOf(domain);
        if (counts) addCount(counts, text);
      }
    },

    merge(other) {
      tally.records += other.records;
      for (const [domain, from] of other.domains) {
        const into = countsOf(domain);
        if (into) mergeCounts(into, from);
      }
    },

    report() {
      const domains = [...tally.domains].flatMap(([name, counts]) => {
        const domain = knowledge.domain(name);
        if (!domain && hardlyRepeats(counts)) return [];
        const proposals = proposalsFrom(counts, domain);
        const exact = counts.isExact && proposals.length <= MAX_PROPOSALS;
        return [{ domain: name, exists: domain !== undefined, exact, proposals: proposals.slice(0, MAX_PROPOSALS) }];
      });
      return { records: tally.records, domains };
    },
  };
}
