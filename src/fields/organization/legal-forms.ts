import { spellingsOf, wordList } from "../name/lexicon/word-list.js";

/** Legal forms that are nobody's name, as they are written. */
export const PLAIN_LEGAL_FORMS = wordList(`
  Inc Incorporated Corp Corporation Company Ltd Limited LLC LLP LLLP LP PLLC PLC L3C ULC CIC Pty Pte Pvt Bhd Sdn Berhad
  GmbH mbH gGmbH KGaA OHG GbR Aktiengesellschaft BV BVBA NV VOF SARL SASU EURL SNC Sprl Srl Srls SLU SAPI SRO
  Ltda Lda Limitada EIRELI Ltée Oyj ApS A/S S/A Kft Zrt Nyrt OOO OAO ZAO PAO JSC OJSC PJSC CJSC FZE FZCO WLL Tbk FSB
`);

/** Legal forms that are also names, initials or credentials. */
export const DOUBTFUL_LEGAL_FORMS = wordList(`
  Co Cos Cie PC PA SC LC NA AG KG UG eG eV SE SA SAS SpA SL CV AB AS ASA Oy KK
`);

export const LEGAL_FORM_SPELLINGS = spellingsOf([...PLAIN_LEGAL_FORMS, ...DOUBTFUL_LEGAL_FORMS]);
LEGAL_FORM_SPELLINGS.set("LTEE", "Ltee");

/** Whether a word, in upper case and without dots, names a legal form in some country. */
export function isLegalForm(word: string): boolean {
  return LEGAL_FORM_SPELLINGS.has(word);
}
