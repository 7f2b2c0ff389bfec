import type { Profile } from "../profile.js";
import { same, startsAlike, withinEdits } from "../text/similarity.js";
import { type Span, ZERO } from "../text/span.js";
import { different, type Field } from "./field.js";

const YEAR_DIGITS = 4;

const twoDigits = (date: Span, at: number) => (date.at(at) - ZERO) * 10 + date.at(at + 1) - ZERO;
const yearOf = ({ birthDate }: Profile) => twoDigits(birthDate, 0) * 100 + twoDigits(birthDate, 2);
const monthOf = ({ birthDate }: Profile) => twoDigits(birthDate, 4);
const dayOf = ({ birthDate }: Profile) => twoDigits(birthDate, 6);
const hasDay = ({ birthDate }: Profile) => birthDate.length > YEAR_DIGITS;

export const yearsApart = (a: Profile, b: Profile) => Math.abs(yearOf(a) - yearOf(b));

const dayAndMonthSwapped = (a: Profile, b: Profile) =>
  yearOf(a) === yearOf(b) && monthOf(a) === dayOf(b) && dayOf(a) === monthOf(b);

const has = (record: Profile) => record.birthDate.length > 0;
const value = (record: Profile) => record.birthDate.hash();

export const BIRTH_DATE: Field = {
  name: "birthDate",
  traits: [],
  ask: "birthDate",
  has: hasDay,
  levels: [
    { id: "same", m: 0.9, u: 0.00005, agreement: "exact", value, holds: (a, b) => same(a.birthDate, b.birthDate) },
    { id: "day_month_swapped", m: 0.01, u: 0.00002, agreement: "similar", holds: dayAndMonthSwapped },
    { id: "typo", m: 0.05, u: 0.0015, agreement: "similar", holds: (a, b) => withinEdits(a.birthDate, b.birthDate, 1) },
    { id: "two_typos", m: 0.015, u: 0.02, holds: (a, b) => withinEdits(a.birthDate, b.birthDate, 2) },
    { id: "close", m: 0.008, u: 0.03, holds: (a, b) => yearsApart(a, b) <= 1 },
    different(0.017, 0.95),
  ],
};

/** Where either record gives only a year. */
export const BIRTH_YEAR: Field = {
  name: "birthYear",
  traits: [],
  has,
  applies: (a, b) => !hasDay(a) || !hasDay(b),
  levels: [
    {
      id: "same",
      m: 0.92,
      u: 0.016,
      agreement: "exact",
      holds: (a, b) => startsAlike(a.birthDate, b.birthDate, YEAR_DIGITS),
    },
    { id: "close", m: 0.05, u: 0.03, agreement: "similar", holds: (a, b) => yearsApart(a, b) <= 1 },
    different(0.03, 0.95),
  ],
};

/** The least by which a parent is older than a child. */
export const GENERATION_GAP = 14;
const FEW_YEARS = 5;

/** Where either record gives no birth date. Ages were taken on unknown days, so duplicates may differ by years. */
export const AGE: Field = {
  name: "age",
  traits: [],
  has: (record) => record.age.length > 0,
  applies: (a, b) => !has(a) || !has(b),
  measure: (a, b) => Math.abs(a.age.toNumber() - b.age.toNumber()),
  levels: [
    { id: "same", m: 0.5, u: 0.016, agreement: "exact", holds: (_a, _b, gap) => gap === 0 },
    { id: "close", m: 0.25, u: 0.03, agreement: "similar", holds: (_a, _b, gap) => gap === 1 },
    { id: "few_years", m: 0.17, u: 0.12, holds: (_a, _b, gap) => gap <= FEW_YEARS },
    { id: "many_years", m: 0.06, u: 0.22, holds: (_a, _b, gap) => gap < GENERATION_GAP },
    different(0.02, 0.614),
  ],
};
