import { SAMPLE_RECORD } from "../../demo/town.js";
import type { Collection } from "../session/client.js";

export type Typed = [field: string, value: string][];

const PERSON = ["name", "address", "city", "state", "zip", "phone", "email", "dob"];
const ORGANIZATION = ["name", "address", "city", "state", "zip", "phone", "email", "taxId"];
const FIELDS = { person: PERSON, organization: ORGANIZATION, generic: ["name", "description"] };

export const EXAMPLES: Record<Collection["kind"], { label: string; values: Record<string, string> }[]> = {
  person: [
    { label: "A returning customer", values: SAMPLE_RECORD },
    {
      label: "A hurried form",
      values: {
        name: "o'neill, dr. siobhan m",
        address: "apartment 4b 2150 north lincoln avenue chicago illinois 60614",
        phone: "312.555.0177 x12",
        email: "Siobhan.ONeill@gmial.com",
      },
    },
    { label: "Made-up details", values: { name: "asdf asdf", phone: "555-01", email: "none@none", dob: "31/31/1990" } },
  ],
  organization: [
    {
      label: "A supplier",
      values: { name: "HARBOR LIGHT SUPPLY, INCORPORATED", address: "48 commercial street suite 200", zip: "4101" },
    },
  ],
  generic: [{ label: "A part", values: { name: "Hex bolt  M8x40", description: "zinc plated, box of 100" } }],
};

/** The collection's usual fields and its own, holding `values`. */
export function typedOf({ kind, fields }: Collection, values: Record<string, string> = {}): Typed {
  const given = new Map(Object.entries(values));
  return [...new Set([...FIELDS[kind], ...Object.keys(fields)])].map((field) => [field, given.get(field) ?? ""]);
}
