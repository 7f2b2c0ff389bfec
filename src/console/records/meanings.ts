import { createBinder } from "../../check/binding.js";
import { NAME_FIELDS } from "../../fields/standard-fields.js";
import type { Knowledge } from "../../knowledge/knowledge.js";
import type { Collection, FlatRecord } from "../session/client.js";

/** Domains have no part in lining fields up. */
const NO_DOMAINS = { domain: () => undefined } as unknown as Knowledge;
const NAME_PARTS = NAME_FIELDS.filter((field) => field !== "name");
const FALLBACK_VALUES = 2;

/** Reads records of any system under the same field names, as the service does, so that `ZIP` meets `postcode`. */
export function meaningsIn({ kind, fields }: Pick<Collection, "kind" | "fields">) {
  const bind = createBinder({ kind, fields, knowledge: NO_DOMAINS });

  /** The filled values by what their fields mean. A second field of one meaning keeps its own name. */
  function valuesOf(record: FlatRecord): Map<string, string> {
    const values = new Map<string, string>();
    for (const [name, value] of Object.entries(record)) {
      const { group, field } = bind(name);
      const meaning = [group, field ?? name].filter(Boolean).join(".");
      if ((value ?? "") !== "") values.set(values.has(meaning) ? `${name} (also)` : meaning, String(value));
    }
    const parts = NAME_PARTS.flatMap((part) => values.get(part) ?? []);
    if (kind === "generic" || parts.length === 0 || values.has("name")) return values;
    for (const part of NAME_PARTS) values.delete(part);
    return new Map([["name", parts.join(" ")], ...values]);
  }

  /** What to call a record in a list: its name, or else its first values. */
  function labelOf(record: FlatRecord): string {
    const values = valuesOf(record);
    const names = kind === "organization" ? ["organization", "name"] : ["name", "organization"];
    const [name] = names.flatMap((field) => values.get(field) ?? []);
    return name ?? ([...values.values()].slice(0, FALLBACK_VALUES).join(" ") || "An empty record");
  }

  const namesOf = ({ records }: { records: { record: FlatRecord }[] }) =>
    records.map(({ record }) => labelOf(record)).join(" and ");

  return { valuesOf, labelOf, namesOf };
}
