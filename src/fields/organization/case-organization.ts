import { capitalize, hasVowel, isLatin, type LetterCase, letterCaseOf, spelledLike } from "../name/letter-case.js";
import { Role } from "../name/lexicon/roles.js";
import { spellingsOf, wordList } from "../name/lexicon/word-list.js";
import { can, type Word } from "../name/words.js";
import { LEGAL_FORM_SPELLINGS } from "./legal-forms.js";

/** Acronyms that could pass for words. */
const ACRONYMS = spellingsOf(
  wordList(`
    AAA AARP ABC ACLU AFL-CIO AIG AMD ASPCA BASF CIA DBA ESPN FBI FDIC FIFA GE HVAC IBEW IBM IEEE II III IKEA IRS IV MIT
    NAACP NASA NATO NCAA NYU PAC PTA UCLA UK UNESCO UNICEF UPS US USA USAA USC USDA USPS YMCA YWCA
  `),
);
/** Short words and abbreviations that are no acronyms. */
const SHORT_WORDS = spellingsOf(
  wordList(`
    art ave bag bar bed bee big bus buy cat cup cut day den dry egg elm end fit fly fox fun gun hat hub inn ins joe key lab
    law log los man map men mt my net no nut oil our out own pay pie pit pub rug run san sea ski son spa st tax tea ten
    the top toy van web you zoo ft ctr dr mr mrs jr sr mfg svc svcs mgmt grp bldg twp blvd
  `),
);
const LINKING_WORDS = spellingsOf(wordList("and of the for to at on in by with de del du der und et y c/o"));
const LONGEST_UNKNOWN_ACRONYM = 3;
const UNPRONOUNCEABLE = /^(?!MC|S[CHP][HLR]|STR|THR|CHR|PHR|SCH|SHM)[^AEIOUY]{3}/;
const CODE = /\d\p{L}|\p{L}\d|\p{L}&\p{L}/u;
const ORDINAL = /^\d+(?:ST|ND|RD|TH)$/;

/** How a word of an organization's name is written. Only a name typed all in one case is recased. */
export function caseOrganizationWord(words: Word[], at: number, word: Word, fieldCase: LetterCase): string {
  const { text, key } = word;
  if (!isLatin(text)) return text;
  const legalForm = isLegalFormHere(words, at) ? LEGAL_FORM_SPELLINGS.get(key) : undefined;
  if (legalForm && (letterCaseOf(text) !== "mixed" || can(word, Role.legalForm))) return spelledLike(text, legalForm);
  if (fieldCase === "mixed") return text;
  // One word in capitals may be an acronym or a brand's own style.
  if (fieldCase === "upper" && words.length === 1) return text;

  if (ACRONYMS.has(key)) return text.toUpperCase();
  if (at > 0 && at < words.length - 1 && LINKING_WORDS.has(key)) return text.toLowerCase();
  if (word.roles !== 0 && !can(word, Role.credential | Role.doubtfulSuffix | Role.doubtfulLegalForm))
    return capitalize(text);
  if (SHORT_WORDS.has(key) || ORDINAL.test(key)) return capitalize(text);
  if (!hasVowel(key) || CODE.test(text)) return text.toUpperCase();
  const mayBeAcronym = key.length <= LONGEST_UNKNOWN_ACRONYM || UNPRONOUNCEABLE.test(key);
  return mayBeAcronym && fieldCase === "upper" ? text : capitalize(text);
}

/** "Spa" and "As" are legal forms only at the end, and "Day Spa" not even there. */
function isLegalFormHere(words: Word[], at: number): boolean {
  const word = words[at];
  if (at === 0 || word === undefined) return false;
  if (can(word, Role.legalForm) || word.key === "CO") return true;
  const isWordToo = can(word, Role.doubtfulOrganization) && !word.text.includes(".");
  return can(word, Role.doubtfulLegalForm) && at === words.length - 1 && !isWordToo;
}
