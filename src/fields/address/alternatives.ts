import type { AddressParts } from "./parsed-address.js";
import type { Word } from "./words/word.js";

/** The readings in which a direction or an everyday word such as "Hill" goes into the street's name, or out of it. */
export function streetAlternatives(parts: AddressParts, words: readonly Word[]): AddressParts[] {
  const alternatives: AddressParts[] = [];
  for (const { label, value, term } of words) {
    if (label === "preDirectional" && value.length > 2 && term.direction === parts.preDirectional) {
      const { preDirectional: _inName, ...rest } = parts;
      alternatives.push({ ...rest, streetName: `${value} ${parts.streetName}` });
    } else if (label === "streetType" && !term.isCommonSuffix) {
      const { streetType: _inName, ...rest } = parts;
      alternatives.push({ ...rest, streetName: `${parts.streetName} ${value}` });
    } else if (
      label === "streetName" &&
      term.isScenery &&
      !parts.streetType &&
      parts.streetName?.endsWith(` ${value}`)
    ) {
      alternatives.push({
        ...parts,
        streetName: parts.streetName.slice(0, -value.length - 1),
        streetType: term.suffix,
      });
    }
  }
  return alternatives;
}
