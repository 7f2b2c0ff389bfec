import type { ParsedAddress } from "../fields/address/parsed-address.js";
import type { ParsedName } from "../fields/name/parsed-name.js";
import { meansNothing } from "../fields/placeholder.js";
import type { Identity } from "../match/identity.js";
import { type Cell, outputOf } from "./cell.js";
import type { Cleaned, Parsed } from "./cleaned.js";
import { isOwnGroup, type Kind } from "./plan.js";
import type { Draft, Finding } from "./standardize.js";

/** Sorts the rule sets' readings into the record's own parts and each group's. */
export function partsOf(findings: Finding[]): Pick<Cleaned, "parsed" | "groups"> {
  const parsed: Parsed = {};
  let groups: Map<string, Parsed> | undefined;
  for (const { unit, reading } of findings) {
    if (unit.borrowed || !reading.parsed) continue;
    if (isOwnGroup(unit.group)) put(parsed, unit.kind, reading.parsed);
    if (unit.group === undefined) continue;
    groups ??= new Map();
    const group = groups.get(unit.group) ?? {};
    put(group, unit.kind, reading.parsed);
    groups.set(unit.group, group);
  }
  return { parsed, groups: groups && Object.fromEntries(groups) };
}

/** The first reading of a kind stands, unless it is a bare country and the next is a whole address. */
function put<K extends Kind>(parsed: Parsed, kind: K, part: Parsed[K]): void {
  const isTaken = kind === "address" ? isPlace(parsed.address) : parsed[kind] !== undefined;
  if (!isTaken) parsed[kind] = part;
}

function isPlace(address: ParsedAddress | undefined): address is ParsedAddress {
  return address?.tokens.some(({ label }) => label !== "country") ?? false;
}

export function identityOf({ cells, findings }: Draft, parsed: Parsed): Identity {
  const identity: Identity = {
    name: parsed.name,
    organization: undefined,
    address: isPlace(parsed.address) ? parsed.address : undefined,
    phones: [],
    emails: [],
    birthDate: undefined,
    taxId: undefined,
    others: new Map(),
  };
  for (const { unit, cells, reading } of findings) {
    const { kind, group, borrowed } = unit;
    const { evidence } = reading;
    if (borrowed || evidence === undefined) continue;
    if (kind === "phone" || kind === "email") {
      (kind === "phone" ? identity.phones : identity.emails).push(evidence);
    } else if (kind !== "name" && kind !== "address" && isOwnGroup(group)) {
      identity[kind] ??= evidence;
      if (identity[kind] !== evidence) addOther(identity, cells[0] as Cell);
    }
  }
  identity.phones = distinct(identity.phones);
  identity.emails = distinct(identity.emails);
  if (parsed.name?.kind === "organization") identity.organization ??= firmOf(parsed.name);

  for (const cell of cells) {
    const isSecondOfItsKind = !cell.outcome && isOwnGroup(cell.column.group);
    if (!cell.isSetAside && (!cell.column.field || isSecondOfItsKind)) addOther(identity, cell);
  }
  return identity;
}

function distinct(values: string[]): string[] {
  return values.length > 1 ? [...new Set(values)] : values;
}

function addOther({ others }: Identity, cell: Cell): void {
  const value = outputOf(cell).trim();
  if (value !== "" && !meansNothing(value) && !others.has(cell.column.key)) others.set(cell.column.key, value);
}

function firmOf(name: ParsedName): string {
  const words = name.tokens.filter(({ label }) => label === "organization");
  return words.map(({ text }) => text).join(" ");
}
