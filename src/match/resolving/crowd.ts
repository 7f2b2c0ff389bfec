import type { MasterView } from "../master-view.js";
import { Profile } from "../profile.js";
import { mix, type Span } from "../text/span.js";

/** How many records of the same name, and how many other names, a record meets on either side. */
const NEIGHBOURS = 2;
const NEIGHBOURING_NAMES = { people: 2, organizations: 12 };
const SORTED_LETTERS = 10;
const LETTER_VALUES = 32;

type Member = { record: number; start: number; name: number; details: number };

const reader = new Profile();

function startOf(name: Span): number {
  let start = 0;
  for (let i = 0; i < SORTED_LETTERS; i += 1)
    start = start * LETTER_VALUES + (i < name.length ? name.at(i) % LETTER_VALUES : 0);
  return start;
}

function memberOf(view: MasterView, record: number): Member {
  const { isPerson, family, given, organization, birthDate, street, emails } = reader.load(view.featuresOf(record));
  const name = isPerson
    ? family
    : organization.length > 0 || reader.columnCount === 0
      ? organization
      : reader.column(0).value;
  return {
    record,
    start: startOf(name),
    name: (given.at(0) << 16) | (mix(name.hash(), given.hash()) & 0xffff),
    details: (birthDate.hash() ^ street.hash() ^ emails.hash()) >> 2,
  };
}

/**
 * More loose records under one key than can be compared in pairs. They may be many entities or one, so they are sorted
 * by name and compared with their neighbours: one customer's rows form a chain, at a cost that stays linear.
 */
export class Crowd {
  private readonly order: number[];
  private readonly positions = new Map<number, number>();
  /** The position at which each name starts, and for each position the number of its name. */
  private readonly heads: number[] = [];
  private readonly names: number[];
  private readonly reach: number;

  constructor(view: MasterView, records: readonly number[]) {
    const members = records.map((record) => memberOf(view, record));
    members.sort((a, b) => a.start - b.start || a.name - b.name || a.details - b.details || a.record - b.record);
    this.order = members.map(({ record }) => record);
    this.names = members.map(({ record, start, name }, position) => {
      const previous = members[position - 1];
      if (previous?.start !== start || previous.name !== name) this.heads.push(position);
      this.positions.set(record, position);
      return this.heads.length - 1;
    });
    const { isOrganization } = reader.load(view.featuresOf(this.order[0] ?? 0));
    this.reach = isOrganization ? NEIGHBOURING_NAMES.organizations : NEIGHBOURING_NAMES.people;
  }

  /** Each of these has the record around it too. */
  around(record: number): number[] {
    const position = this.positions.get(record) ?? 0;
    const name = this.names[position] ?? 0;
    const from = Math.max(this.heads[name] ?? 0, position - NEIGHBOURS);
    const to = Math.min(this.heads[name + 1] ?? this.order.length, position + NEIGHBOURS + 1);
    const around = this.order.slice(from, to);
    if (this.heads[name] !== position) return around;
    for (const head of this.heads.slice(Math.max(0, name - this.reach), name + this.reach + 1))
      around.push(this.order[head] ?? record);
    return around;
  }
}
