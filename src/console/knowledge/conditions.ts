import type { Condition } from "../session/client.js";

type Clause = Omit<Condition, "all" | "any">;
type Operand = "none" | "text" | "count" | "bound" | "list";
export type TestName = keyof Omit<Clause, "not">;

/** Each test's words follow "must" or "must not". */
export const TESTS: Record<TestName, { words: string; operand: Operand; example?: string }> = {
  required: { words: "be filled in", operand: "none" },
  equals: { words: "equal", operand: "text" },
  contains: { words: "contain", operand: "text" },
  begins: { words: "begin with", operand: "text" },
  ends: { words: "end with", operand: "text" },
  in: { words: "be one of", operand: "list", example: "red; green; blue" },
  length: { words: "have a length of", operand: "count" },
  minLength: { words: "have a length of at least", operand: "count" },
  maxLength: { words: "have a length of at most", operand: "count" },
  numeric: { words: "be a number", operand: "none" },
  date: { words: "be a date", operand: "none" },
  min: { words: "be at least", operand: "bound", example: "10, or 2020-01-31" },
  max: { words: "be at most", operand: "bound", example: "10, or 2020-01-31" },
  above: { words: "be above", operand: "bound", example: "10, or 2020-01-31" },
  below: { words: "be below", operand: "bound", example: "10, or 2020-01-31" },
  mask: { words: "fit the pattern", operand: "text", example: "aa-nnn: a is a letter, n a digit" },
  matches: { words: "match the regular expression", operand: "text" },
};

export type Line = { test: TestName; isNegated: boolean; operand: string };

/** A condition as the form shows it: one test a line, of which all or any must hold. */
export type Lines = { join: "all" | "any"; lines: Line[] };

export const NEW_LINE: Line = { test: "required", isNegated: false, operand: "" };

const SEPARATOR = ";";

function testsIn(clause: Clause, isNegated: boolean): (Line | undefined)[] {
  return (Object.keys(TESTS) as TestName[]).flatMap((test) => {
    const operand = clause[test];
    if (operand === undefined) return [];
    if (!Array.isArray(operand)) return { test, isNegated, operand: operand === true ? "" : String(operand) };
    const survivesTyping = operand.every((item) => item !== "" && item === item.trim() && !item.includes(SEPARATOR));
    return survivesTyping ? { test, isNegated, operand: operand.join(`${SEPARATOR} `) } : undefined;
  });
}

/** Lines that must all hold. Undefined stands for a part that has no line. */
function conjunctionOf(condition: Condition): (Line | undefined)[] {
  const negated = testsIn(condition.not ?? {}, true);
  return [
    ...testsIn(condition, false),
    ...(negated.length > 1 ? [undefined] : negated),
    ...(condition.all ?? []).flatMap(conjunctionOf),
    ...(condition.any ? [undefined] : []),
  ];
}

/** Undefined for a condition that the form could not show without changing its meaning. */
export function linesOf({ any, ...rest }: Condition): Lines | undefined {
  const own = conjunctionOf(rest);
  if (any && own.length > 0) return undefined;
  const lines = any?.map(conjunctionOf).map((member) => (member.length === 1 ? member[0] : undefined)) ?? own;
  return lines.every((line) => line !== undefined) ? { join: any ? "any" : "all", lines } : undefined;
}

/** What the form opens with. */
export const formOf = (condition?: Condition): Lines =>
  (condition && linesOf(condition)) ?? { join: "all", lines: [NEW_LINE] };

function operandOf({ test, operand }: Line) {
  const kind = TESTS[test].operand;
  if (kind === "none") return true;
  if (kind === "text") return operand;
  if (kind === "list") return operand.split(SEPARATOR).flatMap((item) => item.trim() || []);
  // What is no number goes as typed: it is a date, or the service says what is wrong with it.
  return operand.trim() !== "" && Number.isFinite(Number(operand)) ? Number(operand) : operand.trim();
}

function clauseOf(line: Line): Clause {
  const tests = { [line.test]: operandOf(line) };
  return line.isNegated ? { not: tests } : tests;
}

export function conditionOf({ join, lines }: Lines): Condition {
  const clauses = lines.map(clauseOf);
  return clauses.length > 1 ? { [join]: clauses } : { ...clauses[0] };
}

type Voice = (words: string, not: string) => string;

const demanding: Voice = (words, not) => `must ${not}${words}`;
export const stating: Voice = (words, not) =>
  words.startsWith("be ") ? words.replace("be ", `is ${not}`) : `does ${not}${words}`;

/** "must begin with A and must not contain X". */
export function conditionInWords(condition: Condition, voice = demanding): string {
  const form = linesOf(condition);
  if (!form) return voice("meet a nested condition", "");
  return form.lines
    .map(({ test, isNegated, operand }) => `${voice(TESTS[test].words, isNegated ? "not " : "")} ${operand}`.trim())
    .join(form.join === "all" ? " and " : " or ");
}
