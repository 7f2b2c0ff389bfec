import type { Reason } from "../outcome.js";

export const NAME_REASONS = {
  spaced: { code: "name.spaced", message: "The spacing was tidied." },
  cased: { code: "name.cased", message: "The capital letters were adjusted." },
  titleMoved: { code: "name.title_moved", message: "The title was moved to its own field." },
  suffixMoved: { code: "name.suffix_moved", message: "The suffix was moved to its own field." },
  wholeInPart: { code: "name.whole_in_part", message: "The first and last name seem to be in one field." },
  disagrees: { code: "name.fields_disagree", message: "The full name differs from the first and last name." },
} satisfies Record<string, Reason>;
