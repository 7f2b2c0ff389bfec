import type { PostalStyle } from "../postal-style.js";
import { designatorLength, floorNumberOf, isFloor, mayDesignate } from "../read/unit.js";
import { BARE_UNIT_TYPES, ENCLOSING_UNIT_TYPES } from "../words/line-words.js";
import { at, label, valuesOf, type Word } from "../words/word.js";

export type Unit = {
  type: string;
  number: string | undefined;
  text: string;
  isEnclosing: boolean;
  isIncomplete: boolean;
};

function unitOf(usps: string, number: string | undefined, style: PostalStyle): Unit {
  const type = style.unitTypes?.get(usps) ?? usps;
  return {
    type,
    number,
    text: number ? `${type} ${number}` : type,
    isEnclosing: ENCLOSING_UNIT_TYPES.has(usps),
    isIncomplete: !number && !BARE_UNIT_TYPES.has(usps),
  };
}

/** 6th Floor, Ground Floor. */
function floorFirst(words: readonly Word[], style: PostalStyle): Unit {
  const floorAt = words.length - 1;
  const floor = at(words, floorAt);
  label(words, 0, floorAt, "unitNumber");
  floor.label = "unitType";
  const number = at(words, 1).term.isJoiner ? undefined : floorNumberOf(at(words, 0));
  const unit = unitOf(floor.term.unitType ?? floor.value, number || valuesOf(words, 0, floorAt), style);
  return number && style.system === "US" ? unit : { ...unit, text: valuesOf(words) };
}

/** Labels a unit's words and puts them in standard form. A number with no designator gets `#`. */
export function readUnit(words: readonly Word[], style: PostalStyle): Unit {
  const first = at(words, 0);
  if (words.length > 1 && isFloor(at(words, words.length - 1))) return floorFirst(words, style);

  const typeEnd = words.length > 1 && mayDesignate(first) ? 1 : designatorLength(words, 0);
  label(words, 0, typeEnd, "unitType");
  label(words, typeEnd, words.length, "unitNumber");
  const numberStart = at(words, typeEnd).term.isNumberSign && typeEnd + 1 < words.length ? typeEnd + 1 : typeEnd;
  const type = (typeEnd === 1 && first.term.unitType) || valuesOf(words, 0, typeEnd);
  return unitOf(type || "#", valuesOf(words, numberStart) || undefined, style);
}

/** The unit that mail goes to: the apartment and not its building or floor. */
export function innermost(units: Unit[]): Unit | undefined {
  return units.find((unit) => !unit.isEnclosing && unit.number) ?? units.findLast((unit) => unit.number) ?? units[0];
}
