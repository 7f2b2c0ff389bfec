import type { Profile } from "../profile.js";
import { areKindred, mayBeOneName } from "../text/given-names.js";
import {
  alike,
  both,
  endsAlike,
  nested,
  same,
  sharedPrefix,
  shareLetters,
  shorterLength,
  startsAlike,
  withinEdits,
} from "../text/similarity.js";
import type { Span } from "../text/span.js";
import { different, type Field } from "./field.js";

const LEAST_PART = 4;
const LEAST_SHORT_FORM = 3;
/** Shares of letters in common. */
const [SOME, OVER_HALF, MOSTLY, NEARLY_ALL] = [0.4, 0.6, 0.75, 0.85];
const LETTER_A = "a".charCodeAt(0);
const LETTER_O = "o".charCodeAt(0);

const isInitialOf = (a: Span, b: Span) => shorterLength(a, b) === 1 && a.at(0) === b.at(0);
const crosses = (a: Profile, b: Profile) =>
  both(a.given, b.family) && (resembles(a.given, b.family) || isPart(a.given, b.family));

/** Given and family name changed places, as far as both records have them. */
function swapped(a: Profile, b: Profile): boolean {
  const forth = crosses(a, b);
  if (!forth && both(a.given, b.family)) return false;
  const back = crosses(b, a);
  if (!back && both(b.given, a.family)) return false;
  return (forth || back) && !alike(a.given, b.given) && !alike(a.family, b.family);
}

const isPart = (a: Span, b: Span) => startsAlike(a, b, LEAST_PART) || endsAlike(a, b, LEAST_PART);

/** Mangled, but with most letters in place. */
const resembles = (a: Span, b: Span) =>
  alike(a, b) ||
  (shorterLength(a, b) >= LEAST_PART &&
    shareLetters(a, b, OVER_HALF) &&
    (shareLetters(a, b, NEARLY_ALL) || withinEdits(a, b, 2)));

/** Mario and Maria, or Ivan and Ivana: a brother and sister more often than a slip. */
function isFeminineOf(sister: Profile, brother: Profile): boolean {
  const stem = sister.given.length - 1;
  if (sister.given.at(stem) !== LETTER_A || sharedPrefix(sister.given, brother.given) !== stem) return false;
  // Melind is no name, but Melinda cut short.
  if (brother.given.length === stem) return sister.givenName === undefined;
  return brother.given.length === stem + 1 && brother.given.at(stem) === LETTER_O;
}

/** Two names in their own right, however close their spelling. */
function areTwoNames(a: Profile, b: Profile): boolean {
  if (a.givenName && b.givenName) return !mayBeOneName(a.givenName, b.givenName);
  return isFeminineOf(a, b) || isFeminineOf(b, a);
}

function isMiddleNameOf(name: Span, { middleList }: Profile): boolean {
  for (let i = 0; i < middleList.count; i += 1) if (name.length > 1 && alike(name, middleList.item(i))) return true;
  return false;
}

const isNickname = (a: Profile, b: Profile) =>
  mayBeOneName(a.givenName, b.givenName) || same(a.nickname, b.given) || same(a.given, b.nickname);

const soundAlike = (a: Span, b: Span, soundA: Span, soundB: Span) => same(soundA, soundB) && shareLetters(a, b, SOME);

const givenNamesResemble = (a: Profile, b: Profile) =>
  soundAlike(a.given, b.given, a.givenSound, b.givenSound) || resembles(a.given, b.given);

/** Carl and Charles, or Darla and Darlene: one person's two names, or two relatives'. */
function givenNamesAreKindred(a: Profile, b: Profile): boolean {
  if (areKindred(a.givenName, b.givenName)) return true;
  const areClose =
    sharedPrefix(a.given, b.given) >= LEAST_PART ||
    endsAlike(a.given, b.given, LEAST_SHORT_FORM) ||
    startsAlike(a.given, b.given, 2) ||
    (shorterLength(a.given, b.given) >= 2 && withinEdits(a.given, b.given, 1));
  return areClose && !areTwoNames(a, b);
}

const givenValue = (record: Profile) => record.given.hash();
const familyValue = (record: Profile) => record.family.hash();

export const GIVEN: Field = {
  name: "name.given",
  traits: ["name"],
  ask: "firstName",
  has: (record) => record.given.length > 0,
  levels: [
    {
      id: "same",
      m: 0.76,
      u: 0.005,
      agreement: "exact",
      value: givenValue,
      holds: (a, b) => a.given.length > 1 && same(a.given, b.given),
    },
    { id: "initial", m: 0.03, u: 0.004, holds: (a, b) => isInitialOf(a.given, b.given) },
    { id: "nickname", m: 0.08, u: 0.002, agreement: "similar", holds: isNickname },
    {
      id: "typo",
      m: 0.06,
      u: 0.001,
      agreement: "similar",
      holds: (a, b) => alike(a.given, b.given) && !areTwoNames(a, b),
    },
    { id: "swapped", m: 0.015, u: 0.0001, agreement: "similar", holds: swapped },
    {
      id: "shortened",
      m: 0.01,
      u: 0.001,
      agreement: "similar",
      holds: (a, b) => startsAlike(a.given, b.given, LEAST_SHORT_FORM) && !areTwoNames(a, b),
    },
    {
      id: "middle_name",
      m: 0.005,
      u: 0.002,
      holds: (a, b) => isMiddleNameOf(a.given, b) || isMiddleNameOf(b.given, a),
    },
    { id: "resembles", m: 0.012, u: 0.006, holds: (a, b) => givenNamesResemble(a, b) && !areTwoNames(a, b) },
    { id: "kindred", m: 0.005, u: 0.004, holds: givenNamesAreKindred },
    different(0.025, 0.98),
  ],
};

export const FAMILY: Field = {
  name: "name.family",
  traits: ["name", "household"],
  ask: "lastName",
  has: (record) => record.family.length > 0,
  levels: [
    {
      id: "same",
      m: 0.83,
      u: 0.001,
      agreement: "exact",
      value: familyValue,
      holds: (a, b) => same(a.family, b.family),
    },
    { id: "typo", m: 0.06, u: 0.0005, agreement: "similar", holds: (a, b) => alike(a.family, b.family) },
    {
      id: "sounds_alike",
      m: 0.02,
      u: 0.0006,
      agreement: "similar",
      holds: (a, b) => soundAlike(a.family, b.family, a.familySound, b.familySound),
    },
    { id: "swapped", m: 0.015, u: 0.00003, agreement: "similar", holds: swapped },
    {
      id: "part",
      m: 0.02,
      u: 0.0005,
      agreement: "similar",
      holds: (a, b) => isPart(a.family, b.family) || isMiddleNameOf(a.family, b) || isMiddleNameOf(b.family, a),
    },
    {
      id: "resembles",
      m: 0.015,
      u: 0.004,
      holds: (a, b) => isInitialOf(a.family, b.family) || resembles(a.family, b.family),
    },
    different(0.04, 0.993),
  ],
};

export const MIDDLE: Field = {
  name: "name.middle",
  traits: ["name"],
  ask: "middleName",
  has: (record) => record.middle.length > 0,
  levels: [
    {
      id: "same",
      m: 0.5,
      u: 0.01,
      agreement: "exact",
      holds: (a, b) => a.middle.length > 1 && same(a.middle, b.middle),
    },
    {
      id: "initial",
      m: 0.38,
      u: 0.06,
      agreement: "similar",
      holds: (a, b) => a.middleList.someWith(b.middleList, isInitialOf),
    },
    {
      id: "similar",
      m: 0.07,
      u: 0.01,
      agreement: "similar",
      holds: (a, b) =>
        a.middleList.someWith(b.middleList, alike) ||
        nested(a.middle, b.middle, LEAST_SHORT_FORM) ||
        shareLetters(a.middle, b.middle, MOSTLY),
    },
    different(0.05, 0.92),
  ],
};

export const GENERATION: Field = {
  name: "name.suffix",
  traits: ["name"],
  ask: "suffix",
  has: (record) => record.generation.length > 0,
  levels: [
    { id: "same", m: 0.98, u: 0.45, agreement: "exact", holds: (a, b) => same(a.generation, b.generation) },
    different(0.02, 0.55),
  ],
};

/** Mr and Mrs J. Smith differ in nothing else. */
export const TITLE: Field = {
  name: "name.title",
  traits: ["name"],
  has: (record) => record.sexByTitle.length > 0,
  levels: [
    { id: "same_sex", m: 0.98, u: 0.5, agreement: "exact", holds: (a, b) => same(a.sexByTitle, b.sexByTitle) },
    different(0.02, 0.5),
  ],
};
