import type { FlatRecord } from "../check/cleaned.js";
import { recordFault } from "../check/record-limits.js";
import type { CheckResult } from "../client/index.js";
import { CommandError, EXIT } from "./exit.js";
import type { Pair, RuleOptions, ServiceOptions } from "./options.js";
import { readJson, STANDARD_STREAM } from "./terminal/input.js";
import { printable } from "./terminal/messages.js";
import { print, printJson, tableOf } from "./terminal/output.js";

type CheckOptions = RuleOptions & ServiceOptions & { answer?: Pair[] };
type Answers = Record<string, string>;

async function recordOf(fields: Pair[]): Promise<FlatRecord> {
  const record = fields.length > 0 ? Object.fromEntries(fields) : await readJson(STANDARD_STREAM);
  const fault = recordFault(record);
  if (fault) throw new CommandError(`The record ${fault}.`);
  const repeated = fields.find(([name], at) => fields.findIndex(([other]) => other === name) < at);
  if (repeated) throw new CommandError(`The field ${repeated[0]} is given twice.`, EXIT.usage);
  return record as FlatRecord;
}

async function checkHere(record: FlatRecord, answers: Answers, options: CheckOptions): Promise<CheckResult> {
  const engine = await (await import("./local/engine-of.js")).engineOf(options);
  return { ...engine.prepare(record, { answers }).cleaned, duplicates: [] };
}

async function checkOnService(record: FlatRecord, answers: Answers, options: CheckOptions): Promise<CheckResult> {
  return (await import("./remote/client-of.js")).clientOf(options).check({ record, answers });
}

function describe({ verdict, quality, fields, prompts, duplicates, unchecked }: CheckResult): string {
  const fieldRows = Object.entries(fields).map(([name, { output, status, reasons, suggestions }]) => {
    const offer = suggestions.length > 0 ? [`Suggested: ${suggestions.join("; ")}`] : [];
    return [name, output, status, [...reasons.map(({ message }) => message), ...offer].join(" ")];
  });
  const questions = prompts.map(({ id, question, options }) => {
    const answers = options.map((option) => ["", `--answer ${id}=${option.id}`, option.label]);
    return `${printable(question)}\n${tableOf(answers)}`;
  });
  const duplicateRows = duplicates.map((duplicate) => [
    duplicate.decision,
    duplicate.entityId,
    "label" in duplicate ? duplicate.label : Object.values(duplicate.record).filter(Boolean).join(", "),
  ]);
  return [
    `${verdict}, quality ${quality}`,
    tableOf(fieldRows),
    unchecked.length > 0 && printable(`Unchecked: ${unchecked.join(", ")}`),
    ...questions,
    duplicates.length > 0 && `Duplicates:\n${tableOf(duplicateRows)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export async function check(fields: Pair[], options: CheckOptions, isRemote: boolean): Promise<void> {
  const run = isRemote ? checkOnService : checkHere;
  const result = await run(await recordOf(fields), Object.fromEntries(options.answer ?? []), options);
  if (options.json) printJson(result);
  else print(describe(result));
  if (result.verdict !== "accept") process.exitCode = EXIT.notAccepted;
}
