import { valueId } from "../frequencies.js";
import { hashText, isDigit } from "../text/span.js";
import { WORD, type Word, type Words } from "../words.js";

/** The ways in which the items of one range differ. Words joined by a slash mean the same. */
const CHOICES = [
  "black white red blue green yellow orange pink purple brown grey/gray silver gold navy beige",
  "xs small medium large xl xxl/2xl xxxl/3xl",
  "men/mens women/womens boys girls",
];
const UNITS = "mb gb tb ml cl l oz mg g kg lb lbs mm cm inch ft w v mah pack pk ct";

const idOf = (word: string) => valueId(WORD, hashText(word));

/** A colour, a size or a quantity in some unit. Two options of one `choice` exclude each other. */
type Option = { choice: number; value: number };

const OPTIONS = new Map<number, Option>();
for (const [choice, line] of CHOICES.entries()) {
  for (const [value, spellings] of line.split(" ").entries())
    for (const word of spellings.split("/")) OPTIONS.set(idOf(word), { choice, value });
}
const UNIT_HASHES = new Set(UNITS.split(" ").map(hashText));

/** Reads 16gb, or 16 and then gb. */
function quantityOf(word: Word, next: Word | undefined): Option | undefined {
  let end = word.length;
  while (end > 0 && !isDigit(word.at(end - 1))) end -= 1;
  const unit = end < word.length ? word.hash(end) : next?.hash();
  return unit !== undefined && UNIT_HASHES.has(unit) ? { choice: unit, value: word.hash(0, end) } : undefined;
}

function optionsOf(words: Words): Option[] {
  const options: Option[] = [];
  for (let i = 0; i < words.count; i += 1) {
    const word = words.item(i);
    const next = i + 1 < words.count ? words.item(i + 1) : undefined;
    const option = OPTIONS.get(word.id) ?? (isDigit(word.at(0)) ? quantityOf(word, next) : undefined);
    if (option) options.push(option);
  }
  return options;
}

const lackedBy = (others: Option[], options: Option[]) =>
  options.filter(({ choice, value }) => !others.some((other) => other.choice === choice && other.value === value));

/** Each text names a colour, size or quantity in place of the other's. One that names none may be either. */
export function areVariants(a: Words, b: Words): boolean {
  const [left, right] = [optionsOf(a), optionsOf(b)];
  const onlyRight = lackedBy(left, right);
  return lackedBy(right, left).some(({ choice }) => onlyRight.some((other) => other.choice === choice));
}
