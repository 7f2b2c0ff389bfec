import { LRUCache } from "lru-cache";
import { ADDRESS_FIELDS, NAME_FIELDS, type StandardField } from "../fields/standard-fields.js";
import type { CollectionKind } from "../match/identity.js";
import type { Binding } from "./binding.js";
import type { Parsed } from "./cleaned.js";

/** A kind of data, with a rule set of its own. */
export type Kind = keyof Parsed;

export type Column = Binding & {
  name: string;
  /** The standard field whose rule set cleans it: its own, or the one that its domain builds on. */
  rule: StandardField | undefined;
};

/** The columns that one run of a rule set reads: all of a name's or an address's, or a single phone, email or id. */
export type Unit = {
  kind: Kind;
  group: string | undefined;
  /** Positions in the record, the leading spelling first. */
  positions: number[];
  promptPrefix: string;
  /** A domain's value that only borrows the rule set, and says nothing of the record's own name or address. */
  borrowed: boolean;
};

/** Everything that follows from a record's field names alone. */
export type Plan = { columns: Column[]; units: Unit[] };

/** A collection's settings, compiled. */
export type Collection = {
  kind: CollectionKind;
  country: string;
  bind(fieldName: string): Binding;
  planFor(fieldNames: string[]): Plan;
};

/** The groups that stand in for the unprefixed fields, in order. */
const OWN_GROUPS = [undefined, "billing", "home", "mailing"];
const CACHE_LIMITS = { max: 256, maxSize: 1 << 18 };

export function isOwnGroup(group: string | undefined): boolean {
  return OWN_GROUPS.includes(group);
}

export function kindOf(field: StandardField): Kind {
  if ((NAME_FIELDS as readonly string[]).includes(field)) return "name";
  return (ADDRESS_FIELDS as readonly string[]).includes(field) ? "address" : (field as Kind);
}

/** Plans once for each list of field names. Callers choose the names, so the cache is bounded by their length too. */
export function createPlanner(bind: (fieldName: string) => Binding): (fieldNames: string[]) => Plan {
  const plans = new LRUCache<string, Plan>({ ...CACHE_LIMITS, sizeCalculation: (_, key) => key.length });
  return (fieldNames) => {
    const key = JSON.stringify(fieldNames);
    let plan = plans.get(key);
    if (!plan) {
      plan = planOf(fieldNames.map((name) => columnOf(name, bind(name))));
      plans.set(key, plan);
    }
    return plan;
  };
}

export function columnOf(name: string, { field, group, domain, key, rank }: Binding): Column {
  return { name, field, group, domain, key, rank, rule: field ?? domain?.base };
}

function planOf(columns: Column[]): Plan {
  const units: Unit[] = [];
  const leading = new Map<string, Unit>();
  for (const [position, { name, field, group, rule }] of [...columns.entries()].sort(
    ([, a], [, b]) => a.rank - b.rank,
  )) {
    if (!rule) continue;
    const kind = kindOf(rule);
    const slot = `${group ?? ""}.${kind}`;
    const leader = field && leading.get(slot);
    if (leader && (kind === "name" || kind === "address")) {
      leader.positions.push(position);
      continue;
    }
    const leads = field !== undefined && !leader;
    const prefix = leads ? group : name;
    const unit = { kind, group, positions: [position], promptPrefix: prefix ? `${prefix}.` : "", borrowed: !field };
    if (leads) leading.set(slot, unit);
    units.push(unit);
  }
  return { columns, units: units.sort((a, b) => turnOf(a) - turnOf(b)) };
}

/** Addresses go first, since the rest is read by their country; and the record's own data goes before others'. */
function turnOf({ kind, group, borrowed }: Unit): number {
  const ownTurn = borrowed ? -1 : OWN_GROUPS.indexOf(group);
  const groupTurn = ownTurn < 0 ? OWN_GROUPS.length : ownTurn;
  return kind === "address" ? groupTurn : OWN_GROUPS.length + 1 + groupTurn;
}
