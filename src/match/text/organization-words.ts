import { foldWords } from "./fold.js";

/** Legal forms and joining words, which come and go between spellings of one name. */
const FILLERS = new Set(
  `inc incorporated corp corporation co company llc llp lp ltd limited plc pllc pc pty gmbh mbh ag kg kgaa sa sas sarl srl
  spa sl bv nv vof ab oy oyj aps kk aktiengesellschaft the of and for at`.split(/\s+/),
);

/** "I.B.M." and "N. V." are one word each. */
const SPACED_LETTERS = /\b[a-z](?: [a-z]\b)+/g;

/** The words that tell an organization from others, folded and each given once. */
export function organizationWords(name: string | undefined): string {
  if (!name) return "";
  const words = foldWords(name)
    .replace(SPACED_LETTERS, (letters) => letters.replaceAll(" ", ""))
    .split(" ");
  const telling = words.filter((word) => !FILLERS.has(word));
  return [...new Set(telling.length > 0 ? telling : words)].join(" ");
}
