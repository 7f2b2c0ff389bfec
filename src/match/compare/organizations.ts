import { valueId } from "../frequencies.js";
import type { Profile } from "../profile.js";
import { alike, same } from "../text/similarity.js";
import { hashText } from "../text/span.js";
import type { Words } from "../words.js";
import { different, type Field } from "./field.js";
import { band, overlap } from "./word-overlap.js";

function abbreviates(short: Words, long: Words): boolean {
  const acronym = short.item(0);
  if (short.count !== 1 || acronym.length < 2 || acronym.length !== long.count) return false;
  for (let i = 0; i < long.count; i += 1) if (acronym.at(i) !== long.item(i).at(0)) return false;
  return true;
}

const HALF = 0.45;

function hasOwnNumber(words: Words, others: Words): boolean {
  for (let i = 0; i < words.count; i += 1) if (words.item(i).digits > 0 && !others.has(words.item(i).id)) return true;
  return false;
}

/** Local 12 and Local 13. */
const haveOtherNumbers = (a: Words, b: Words) => hasOwnNumber(a, b) && hasOwnNumber(b, a);

const isAcronym = ({ organizationWords: a }: Profile, { organizationWords: b }: Profile) =>
  abbreviates(a, b) || abbreviates(b, a);
const has = (record: Profile) => record.organization.length > 0;
const value = (record: Profile) => record.organization.hash();
const measure = (a: Profile, b: Profile) => overlap(a.organizationWords, b.organizationWords);

const SITES = hashText("sites");
/** Under this id, the frequencies hold the number of sites that an organization's name is found at. */
export const sitesId = (record: Profile) => valueId(SITES, value(record));

export const ORGANIZATION: Field = {
  name: "organization",
  traits: [],
  ask: "organization",
  has,
  applies: (a, b) => !a.isPerson && !b.isPerson,
  measure,
  levels: [
    {
      id: "same",
      m: 0.5,
      u: 0.000005,
      agreement: "exact",
      value,
      holds: (a, b) => same(a.organization, b.organization),
    },
    {
      id: "other_number",
      m: 0.01,
      u: 0.0002,
      holds: (a, b, share) => share >= HALF && haveOtherNumbers(a.organizationWords, b.organizationWords),
    },
    {
      id: "nearly_same",
      m: 0.16,
      u: 0.000003,
      agreement: "similar",
      holds: (a, b, share) => share >= 0.85 || alike(a.organization, b.organization),
    },
    { id: "acronym", m: 0.02, u: 0.00005, agreement: "similar", holds: isAcronym },
    band(0.65, 0.13, 0.0001),
    band(HALF, 0.09, 0.002),
    band(0.2, 0.05, 0.02),
    different(0.04, 0.98),
  ],
};

export const EMPLOYER: Field = {
  name: "employer",
  traits: ["household"],
  has,
  applies: (a, b) => a.isPerson || b.isPerson,
  measure,
  levels: [
    { id: "same", m: 0.6, u: 0.003, agreement: "exact", value, holds: (a, b) => same(a.organization, b.organization) },
    { id: "similar", m: 0.2, u: 0.005, agreement: "similar", holds: (a, b, share) => share >= 0.6 || isAcronym(a, b) },
    different(0.2, 0.99),
  ],
};
