import { DOUBTFUL_LEGAL_FORMS, PLAIN_LEGAL_FORMS } from "../../organization/legal-forms.js";
import {
  BRANDS,
  DOUBTFUL_ORGANIZATION_WORDS,
  ORDINARY_WORDS,
  ORGANIZATION_WORDS,
} from "../../organization/organization-words.js";
import { OTHER_GIVEN_NAMES, PATRONYMS, PLAIN_GIVEN_NAMES } from "./given-names.js";
import { ARTICLES, GIVEN_NAME_PARTICLES, LOWER_CASE_PARTICLES, OTHER_PARTICLES } from "./particles.js";
import { CREDENTIALS, DOUBTFUL_SUFFIXES, GENERATIONS } from "./suffixes.js";
import {
  DOUBTFUL_TITLES,
  FAMILIAR_TITLES,
  GIVEN_NAME_TITLES,
  LEADING_TITLES,
  PEERAGES,
  TITLE_ENDINGS,
  TITLE_WORDS,
  TITLES,
  TITLES_GIVEN_AS_NAMES,
} from "./titles.js";

/** What a word can be. Bits, so that one look-up answers every question about it. */
export const Role = {
  title: 1 << 0,
  givenNameTitle: 1 << 1,
  doubtfulTitle: 1 << 2,
  peerage: 1 << 3,
  titleWord: 1 << 4,
  generation: 1 << 5,
  credential: 1 << 6,
  doubtfulSuffix: 1 << 7,
  particle: 1 << 8,
  lowerCaseParticle: 1 << 9,
  article: 1 << 10,
  givenNameParticle: 1 << 11,
  given: 1 << 12,
  plainGiven: 1 << 13,
  legalForm: 1 << 14,
  doubtfulLegalForm: 1 << 15,
  organization: 1 << 16,
  doubtfulOrganization: 1 << 17,
  ordinary: 1 << 18,
  conjunction: 1 << 19,
  preposition: 1 << 20,
  titleGivenAsName: 1 << 21,
  patronym: 1 << 22,
  leadingTitle: 1 << 23,
  familiarTitle: 1 << 24,
  titleEnding: 1 << 25,
} as const;

const roles = new Map<string, number>();

function assign(role: number, words: string[]): void {
  for (const word of words) {
    const key = word.toUpperCase();
    roles.set(key, rolesOf(key) | role);
  }
}

assign(Role.title, TITLES);
assign(Role.title | Role.givenNameTitle, GIVEN_NAME_TITLES);
assign(Role.title | Role.doubtfulTitle, DOUBTFUL_TITLES);
assign(Role.titleGivenAsName, TITLES_GIVEN_AS_NAMES);
assign(Role.leadingTitle, LEADING_TITLES);
assign(Role.familiarTitle, FAMILIAR_TITLES);
assign(Role.titleEnding | Role.titleWord, TITLE_ENDINGS);
assign(Role.peerage, PEERAGES);
assign(Role.titleWord, TITLE_WORDS);
assign(Role.generation, GENERATIONS);
assign(Role.credential, CREDENTIALS);
assign(Role.doubtfulSuffix, DOUBTFUL_SUFFIXES);
assign(Role.particle | Role.lowerCaseParticle, LOWER_CASE_PARTICLES);
assign(Role.particle | Role.article, ARTICLES);
assign(Role.particle, OTHER_PARTICLES);
assign(Role.givenNameParticle, GIVEN_NAME_PARTICLES);
assign(Role.given | Role.plainGiven, PLAIN_GIVEN_NAMES);
assign(Role.given, OTHER_GIVEN_NAMES);
assign(Role.patronym, PATRONYMS);
assign(Role.legalForm, PLAIN_LEGAL_FORMS);
assign(Role.doubtfulLegalForm, DOUBTFUL_LEGAL_FORMS);
assign(Role.organization, ORGANIZATION_WORDS);
assign(
  Role.organization,
  ORGANIZATION_WORDS.map((word) => `${word}s`),
);
assign(Role.organization, BRANDS);
assign(Role.doubtfulOrganization, DOUBTFUL_ORGANIZATION_WORDS);
assign(Role.ordinary, ORDINARY_WORDS);
assign(Role.conjunction, ["&", "+", "and", "und"]);
assign(Role.preposition, ["of", "for", "to", "at", "on", "in", "by", "with", "against"]);

export function rolesOf(key: string): number {
  return roles.get(key) ?? 0;
}
