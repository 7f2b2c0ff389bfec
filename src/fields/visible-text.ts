const NOT_PLAIN_ASCII = /[^ -~]/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const WHITE_SPACE = /\s/g;
const DASHES = /[\p{Dash_Punctuation}\u2212]/gu;

/** Undoes what pasting adds to a code or number: direction marks, full-width forms, odd spaces and dashes. */
export function visibleText(text: string): string {
  if (!NOT_PLAIN_ASCII.test(text)) return text.trim();
  return text.replace(INVISIBLE, "").normalize("NFKC").replace(WHITE_SPACE, " ").replace(DASHES, "-").trim();
}
