import type { AddressParts } from "./parsed-address.js";
import type { Word } from "./words/word.js";

/** The readings in which a direction or an everyday word such as "Hill" is only part of the street's name. */
export function streetAlternatives(parts: AddressParts, words: readonly Word[]): AddressParts[] {
  const alternatives: AddressParts[] = [];
  for (const { label, value, term } of words) {
    if (label === "preDirectional" && value.length > 2 && term.direction === parts.preDirectional) {
      const { preDirectional: _inName, ...rest } = parts;
      alternatives.push({ ...rest, streetName: `${value} ${parts.streetName}` });
    } else if (label === "streetType" && !term.isCommonSuffix) {
      const { streetType: _inName, ...rest } = parts;
      alternatives.push({ ...rest, streetName: `${parts.streetName} ${value}` });
    }
  }
  return alternatives;
}
