import type { Field } from "../compare/field.js";
import { sitesId } from "../compare/organizations.js";
import { type FrequencyTable, populationId, valueId } from "../frequencies.js";
import type { Features } from "../master-view.js";
import { Profile } from "../profile.js";
import { hashText, mix } from "../text/span.js";
import { WORD, type Words } from "../words.js";

const MOST_VALUES = 50_000;
const MOST_MEMBERS = 200;

function addWords(held: Set<number>, words: Words): void {
  for (let i = 0; i < words.count; i += 1) held.add(words.item(i).id);
}

/** How many entities hold each value and word. Counting records would make a regular customer's own name common. */
export function countValues(entities: readonly Features[][], fields: readonly Field[]): FrequencyTable {
  const [record, blank] = [new Profile(), new Profile()];
  const salted = fields.map((field) => ({ field, salt: hashText(field.name) }));
  const counts = new Map<number, number>();
  const held = new Set<number>();
  const sites = new Set<number>();
  const count = (id: number) => counts.set(id, (counts.get(id) ?? 0) + 1);
  for (const members of entities) {
    held.clear();
    held.add(populationId(WORD));
    for (const features of members.slice(0, MOST_MEMBERS)) {
      record.load(features);
      for (const { field, salt } of salted) {
        if (!field.has(record)) continue;
        held.add(populationId(salt));
        // What is agreed on may depend on the other record: an address counts with its unit and without.
        for (const { value } of field.levels)
          if (value) held.add(valueId(salt, value(record, record))).add(valueId(salt, value(record, blank)));
      }
      if (record.isOrganization && record.house.length > 0) {
        const site = mix(sitesId(record), record.house.hash());
        if (!sites.has(site)) count(sitesId(record));
        sites.add(site);
      }
      addWords(held, record.organizationWords);
      for (let i = 0; i < record.columnCount; i += 1) addWords(held, record.column(i).words);
    }
    for (const id of held) count(id);
  }
  const kept = [...counts]
    .filter(([, holders]) => holders > 1)
    .sort(([a, x], [b, y]) => y - x || a - b)
    .slice(0, MOST_VALUES);
  return { hashes: kept.map(([id]) => id), counts: kept.map(([, holders]) => holders) };
}
