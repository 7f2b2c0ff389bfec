import type { StandardField } from "../fields/standard-fields.js";
import type { Answers, FlatRecord, Prompt } from "./cleaned.js";
import type { Cleaner } from "./cleaner.js";
import type { Duplicate } from "./result.js";

export const ENTITY_PROMPT = "duplicate.entity";

const wordsOf = (field: StandardField) => field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Asks for the field that would best settle a possible duplicate. It shows nothing of the master data. */
export function tellApartPrompt(
  wanted: StandardField,
  record: FlatRecord,
  cleaner: Cleaner,
  answers: Answers | undefined,
): Prompt | undefined {
  const id = `duplicate.${wanted}`;
  if (answers?.[id] === "keep") return undefined;
  const callersField = Object.keys(record).find((name) => {
    const { field, group } = cleaner.bindingOf(name);
    return field === wanted && group === undefined;
  });
  return {
    id,
    field: callersField ?? wanted,
    kind: "provide",
    question: `To find the right record, what is the ${wordsOf(wanted)}?`,
    optional: true,
    options: [{ id: "keep", label: "Skip this", values: {} }],
  };
}

function labelOf(record: FlatRecord, cleaner: Cleaner): string {
  const { name, firstName, lastName, suffix, organization, birthDate, address, phone, email } =
    cleaner.standardValuesOf(record);
  const who = name ?? [firstName, lastName, suffix].filter(Boolean).join(" ");
  return [who, organization, birthDate && `born ${birthDate}`, address, phone, email].filter(Boolean).join(", ");
}

/** Lets an agent pick the entity when a record fits several and matches none. `duplicates` are as the key may see them. */
export function entityPrompt(duplicates: Duplicate[], cleaner: Cleaner): Prompt | undefined {
  if (duplicates.length < 2 || duplicates.some(({ decision }) => decision === "match")) return undefined;
  const options = duplicates.map(({ entityId, recordId, record }) => ({
    id: entityId,
    label: labelOf(record, cleaner) || recordId,
    values: {},
  }));
  options.push({ id: "new", label: "None of these", values: {} }, { id: "keep", label: "Skip this", values: {} });
  const question = "Which of these records is the right one?";
  return { id: ENTITY_PROMPT, field: "entity", kind: "choose", question, optional: true, options };
}
