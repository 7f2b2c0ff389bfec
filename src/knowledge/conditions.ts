import { keyFor } from "./comparison-key.js";
import type { Condition, DomainDefinition, Tests } from "./document.js";
import { compileMask } from "./mask.js";
import { compilePattern } from "./pattern.js";
import { dateIn, numberIn } from "./value-types.js";

type Predicate = (value: string) => boolean;
type Bound = number | string;
type Builders = { [Test in keyof Tests]-?: (operand: NonNullable<Tests[Test]>) => Predicate };

function buildersFor(domain: DomainDefinition): Builders {
  const keyOf = keyFor(domain);
  const byKey = (holds: (key: string, operand: string) => boolean) => (operand: string) => {
    const operandKey = keyOf(operand);
    return (value: string) => holds(keyOf(value), operandKey);
  };
  // A bound is a number or an ISO date, and the value is read as the same.
  const byOrder = (holds: (value: Bound, bound: Bound) => boolean) => (bound: Bound) => (text: string) => {
    const value = typeof bound === "number" ? numberIn(text, domain) : dateIn(text, domain);
    return value !== undefined && holds(value, bound);
  };
  return {
    required: () => (value) => value !== "",
    length: (length) => (value) => [...value].length === length,
    minLength: (length) => (value) => [...value].length >= length,
    maxLength: (length) => (value) => [...value].length <= length,
    equals: byKey((key, operand) => key === operand),
    contains: byKey((key, operand) => key.includes(operand)),
    begins: byKey((key, operand) => key.startsWith(operand)),
    ends: byKey((key, operand) => key.endsWith(operand)),
    in: (values) => {
      const keys = new Set(values.map(keyOf));
      return (value) => keys.has(keyOf(value));
    },
    numeric: () => (value) => numberIn(value, domain) !== undefined,
    date: () => (value) => dateIn(value, domain) !== undefined,
    min: byOrder((value, bound) => value >= bound),
    max: byOrder((value, bound) => value <= bound),
    above: byOrder((value, bound) => value > bound),
    below: byOrder((value, bound) => value < bound),
    mask: compileMask,
    matches: compilePattern,
  };
}

function allOf(predicates: Predicate[]): Predicate {
  return (value) => predicates.every((holds) => holds(value));
}

function compileWith(builders: Builders, condition: Condition): Predicate {
  const predicates: Predicate[] = [];
  for (const [test, build] of Object.entries(builders)) {
    const operand = condition[test as keyof Tests];
    if (operand !== undefined) predicates.push(build(operand as never));
  }
  if (condition.not) {
    const negated = compileWith(builders, condition.not);
    predicates.push((value) => !negated(value));
  }
  for (const member of condition.all ?? []) predicates.push(compileWith(builders, member));
  if (condition.any) {
    const alternatives = condition.any.map((member) => compileWith(builders, member));
    predicates.push((value) => alternatives.some((holds) => holds(value)));
  }
  return allOf(predicates);
}

function speaksOfEmptiness({ required, equals, not, all = [], any = [] }: Condition): boolean {
  return required === true || equals === "" || [...(not ? [not] : []), ...all, ...any].some(speaksOfEmptiness);
}

/** An empty value is judged only by a condition that speaks of emptiness. Otherwise the answer is `whenEmpty`. */
export function compileCondition(condition: Condition, domain: DomainDefinition, whenEmpty: boolean): Predicate {
  const holds = compileWith(buildersFor(domain), condition);
  return speaksOfEmptiness(condition) ? holds : (value) => (value === "" ? whenEmpty : holds(value));
}
