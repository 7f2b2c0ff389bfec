export const MOST_RECORD_BYTES = 64 * 1024;
export const MOST_FIELDS = 1000;

/** An escaped control character takes six bytes of JSON. */
const MOST_BYTES_PER_CHARACTER = 6;
const MOST_OTHER_BYTES_PER_FIELD = 32;

/** Why a value is not a flat record within the limits, as the end of a sentence; undefined if it is one. */
export function recordFault(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return "must be an object of fields";
  const fields = Object.entries(value);
  if (fields.length > MOST_FIELDS) return `has more than ${MOST_FIELDS} fields`;
  let mostBytes = 0;
  for (const [name, field] of fields) {
    if (typeof field === "object" && field !== null)
      return `is not flat: ${name} must be a string, number, boolean or null`;
    if (typeof field === "number" && Math.abs(field) > Number.MAX_SAFE_INTEGER) {
      return `would lose digits of ${name}: send so large a number as a string`;
    }
    const characters = name.length + (typeof field === "string" ? field.length : 0);
    mostBytes += characters * MOST_BYTES_PER_CHARACTER + MOST_OTHER_BYTES_PER_FIELD;
  }
  const isTooLarge = mostBytes > MOST_RECORD_BYTES && Buffer.byteLength(JSON.stringify(value)) > MOST_RECORD_BYTES;
  return isTooLarge ? `is larger than ${MOST_RECORD_BYTES / 1024} KB` : undefined;
}
