const SURE = 0.999;

export const formatCount = (count: number) => count.toLocaleString("en");

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const formatShare = (share: number) =>
  share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });

/** A probability is never shown as a certainty. */
export function formatChance(probability: number): string {
  if (probability > SURE) return `over ${formatShare(SURE)}`;
  return probability < 1 - SURE ? `under ${formatShare(1 - SURE)}` : formatShare(probability);
}

export const formatTime = (iso: string) =>
  new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** `postalCode` and `street_type_corrected` as "Postal code" and "Street type corrected". */
export function inWords(code: string): string {
  const words = code
    .replace(/([a-z])([A-Z\d])/g, "$1 $2")
    .replace(/[_.-]+/g, " ")
    .trim()
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1) || code;
}

/** `address.number_missing` as "Address: number missing". */
export function reasonInWords(code: string): string {
  const [subject = "", ...finding] = code.split(".");
  return `${inWords(subject)}: ${inWords(finding.join(" ")).toLowerCase()}`;
}

/** The options of a select, from their labels by value. */
export const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
