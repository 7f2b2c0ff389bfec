import type { StandardField } from "../fields/standard-fields.js";
import type { Answers, FlatRecord, Prompt } from "./cleaned.js";
import type { Cleaner } from "./cleaner.js";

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
