import type { Question } from "../fields/outcome.js";
import type { FieldValues, StandardField } from "../fields/standard-fields.js";
import type { Answers, Prompt } from "./cleaned.js";
import type { Reading, RuleContext, RuleSet } from "./rule-sets.js";

const KEEP = { id: "keep", label: "Keep what I typed" };
/** Far more than any chain of follow-up questions; it only bounds the work. */
const MOST_ANSWERS = 8;

export type Settled = {
  reading: Reading;
  /** The questions still to ask, under their prompts' ids. */
  open: readonly Question[];
  /** The values that chosen options set. */
  chosen?: FieldValues;
};

/**
 * Runs a rule set, applies one answer that fits its questions, and runs it again, until no answer is left that fits.
 * The same answers therefore always retrace the same steps, and nothing need be remembered between calls.
 */
export function settle(ruleSet: RuleSet, input: FieldValues, context: RuleContext, promptPrefix: string): Settled {
  let reading = ruleSet(input, context);
  if (reading.questions.length === 0) return { reading, open: reading.questions };

  const { answers = {} } = context.options;
  const applied = new Map<string, string>();
  let chosen: FieldValues | undefined;
  for (;;) {
    const asked = reading.questions.flatMap((question) => unanswered(question, promptPrefix, applied));
    const [answered] = asked.flatMap(({ id, options }) =>
      options.filter((option) => option.id === answerTo(id, answers)).map((option) => ({ id, option })),
    );
    if (!answered || applied.size >= MOST_ANSWERS) {
      return { reading, open: asked.filter(({ id }) => answerTo(id, answers) !== KEEP.id), chosen };
    }
    applied.set(answered.id, answered.option.id);
    chosen = { ...chosen, ...answered.option.values };
    reading = ruleSet({ ...input, ...chosen }, context);
  }
}

function answerTo(promptId: string, answers: Answers): string | undefined {
  return Object.hasOwn(answers, promptId) ? answers[promptId] : undefined;
}

/** The question under an id that no applied answer holds; or nothing, if it only offers an answer already given. */
function unanswered(question: Question, promptPrefix: string, applied: Map<string, string>): Question[] {
  let id = promptPrefix + question.id;
  for (let turn = 2; applied.has(id); turn += 1) {
    const given = applied.get(id);
    if (question.options.some((option) => option.id === given)) return [];
    id = `${promptPrefix}${question.id}.${turn}`;
  }
  return [{ ...question, id }];
}

/** Puts a question in the caller's field names, with the option to keep what was typed. */
export function promptOf(asked: Question, nameOf: (field: StandardField) => string): Prompt {
  const renamed = (values: FieldValues) =>
    Object.fromEntries(Object.entries(values).map(([field, value]) => [nameOf(field as StandardField), value]));
  const options = asked.options.map(({ id, label, values }) => ({ id, label, values: renamed(values) }));
  options.push({ ...KEEP, values: {} });
  return { id: asked.id, field: nameOf(asked.field), kind: asked.kind, question: asked.question, options };
}
