/** English, French, Spanish, Portuguese, Italian, German and Dutch, without accents. */
const NAMES = [
  "january janvier enero janeiro gennaio januar januari janner",
  "february fevrier febrero fevereiro febbraio februar februari",
  "march mars marzo marco marz maerz maart mrz mrt",
  "april avril abril aprile",
  "may mai mayo maio maggio mei",
  "june juin junio junho giugno juni",
  "july juillet julio julho luglio juli",
  "august aout agosto augustus",
  "september septembre septiembre setembro settembre",
  "october octobre octubre outubro ottobre oktober",
  "november novembre noviembre novembro",
  "december decembre diciembre dezembro dicembre dezember",
];
const SHORTEST_ABBREVIATION = 3;

/** Every abbreviation of every name. One that fits two months, such as "jui", stands for neither. */
const MONTHS = new Map<string, number | undefined>();
for (const [index, names] of NAMES.entries()) {
  const month = index + 1;
  for (const name of names.split(" ")) {
    for (let length = SHORTEST_ABBREVIATION; length <= name.length; length += 1) {
      const abbreviation = name.slice(0, length);
      const fitsAnother = MONTHS.has(abbreviation) && MONTHS.get(abbreviation) !== month;
      MONTHS.set(abbreviation, fitsAnother ? undefined : month);
    }
  }
}

/** The month, from 1, that a lower-case word names. */
export function monthOf(word: string): number | undefined {
  return MONTHS.get(word) ?? MONTHS.get(word.normalize("NFD").replace(/\p{Mark}/gu, ""));
}
