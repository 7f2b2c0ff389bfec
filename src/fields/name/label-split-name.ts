import type { NameField } from "../standard-fields.js";
import { countTitles } from "./affixes.js";
import { type Kind, kindOf } from "./kind-of.js";
import { labelFamilyNames, labelGivenNames } from "./label-person.js";
import { labelWholeName, withoutOtherParty } from "./label-whole-name.js";
import { Role } from "./lexicon/roles.js";
import { can, isInitial, labelAll, type Word } from "./words.js";

export type FieldWords = Record<NameField, Word[]>;

/** Labels the words of the split fields. The field that a word is in outweighs what the word looks like. */
export function labelSplitName({ title, firstName, middleName, lastName, suffix }: FieldWords): Kind {
  labelAll(title, "title");
  labelAll(middleName, "middle");
  labelAll(suffix, "suffix");
  if (lastName.length === 0 && isWholeNameInFirst(firstName)) return labelWholeName(firstName);
  if (firstName.length === 0 && isWholeNameInLast(lastName)) return labelWholeName(lastName);

  if (isFirmInTwo(firstName, lastName)) {
    labelAll([...firstName, ...middleName, ...lastName], "organization");
    return "organization";
  }
  const isLoneSuffix = lastName.length === 1 && isSuffixOnly(lastName[0]);
  if (isLoneSuffix) labelAll(lastName, "suffix");
  else labelFamilyNames(withoutOtherParty(lastName));

  const conjunction = firstName.findIndex((word) => can(word, Role.conjunction));
  if (conjunction > countTitles(firstName)) {
    labelGivenNames(firstName.slice(0, conjunction));
    labelGivenNames(firstName.slice(conjunction + 1));
  } else {
    labelGivenNames(firstName);
  }
  const isCouple = conjunction > 0 || title.some((word) => can(word, Role.conjunction));
  return isCouple ? "household" : "person";
}

/** "Ann Hale", but not "Mary Ann", "John Paul" or "Ann B". */
function isWholeNameInFirst(words: Word[]): boolean {
  const last = words.at(-1);
  if (words.length < 2) return false;
  return words.some(({ comma }) => comma) || !(can(last, Role.given) || isInitial(last) || last?.enclosed);
}

/** "Ann Hale" and "Hale, Ann", but not "Garcia Lopez" or "Lloyd Webber". */
function isWholeNameInLast(words: Word[]): boolean {
  const [first, second] = words;
  if (first === undefined || second === undefined) return false;
  if (first.comma) return !isSuffixOnly(second);
  if (can(first, Role.plainGiven) || (isInitial(first) && first.text.endsWith("."))) return !isSuffixOnly(second);
  return countTitles(words) > 0 || words.some((word) => can(word, Role.legalForm | Role.organization));
}

/** Only a legal form, or a trade in a last name of several words, outweighs the fields. */
function isFirmInTwo(firstName: Word[], lastName: Word[]): boolean {
  if (firstName.length > 0 && can(lastName.at(-1), Role.legalForm) && !can(firstName[0], Role.plainGiven)) return true;
  const isLong = firstName.length + lastName.length > 2;
  return (
    isLong &&
    lastName.some((word) => can(word, Role.legalForm | Role.organization)) &&
    !can(firstName[0], Role.given) &&
    kindOf([...firstName, ...withoutOtherParty(lastName)]) === "organization"
  );
}

function isSuffixOnly(word: Word | undefined): boolean {
  return can(word, Role.generation) || (can(word, Role.credential) && (word?.key.length ?? 0) > 2);
}
