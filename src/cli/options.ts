import { type Command, InvalidArgumentError, Option } from "commander";
import type { TableFormat } from "../batch/formats/write-table.js";
import type { View } from "../batch/tasks/render-slice.js";
import type { DateOrder } from "../fields/date/date-readings.js";
import { COLLECTION_KINDS, type CollectionKind } from "../match/identity.js";

export type Pair = [name: string, value: string];

export type LayoutOptions = { charset?: string; delimiter?: string; sheet?: string; headerRow?: number };
export type ReadingOptions = LayoutOptions & { idColumn?: string; dateOrder?: DateOrder };
export type RuleOptions = { country: string; kind: CollectionKind; map?: Pair[]; reference?: string; kb?: string };
export type OutputOptions = { output?: string; format?: TableFormat; json?: boolean };
export type ReportOptions = { quiet?: boolean; strict?: boolean };
export type ViewOptions = Pick<View, "detail" | "filter">;
export type ServiceOptions = { url: string; key?: string; collection?: string; json?: boolean };
export type FileOptions = RuleOptions & ReadingOptions & OutputOptions & ReportOptions;

export function addPair(text: string, earlier: Pair[] = []): Pair[] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("It must be NAME=VALUE.");
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

export const addText = (text: string, earlier: string[] = []) => [...earlier, text];

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(text);
}

function delimiterOf(text: string): string {
  if (text === "tab" || text === "\\t") return "\t";
  if (!/^[^"\r\n]$/.test(text)) throw new InvalidArgumentError("It must be one character, or tab.");
  return text;
}

export const ruleOptions = () => [
  new Option("--country <code>", "assumed where a record names none").default("US"),
  new Option("--kind <kind>", "what a record describes").choices(COLLECTION_KINDS).default("person"),
  new Option("--map <column=field>", "read a column as a standard field or domain; repeatable").argParser(addPair),
  new Option("--reference <file>", "address points to verify against, as OpenAddresses CSV"),
  new Option("--kb <file>", "a knowledge base, as JSON"),
];

export const layoutOptions = () => [
  new Option("--charset <name>", "of a file that is not UTF-8, such as windows-1252"),
  new Option("--delimiter <character>", "or tab; told from the file unless given").argParser(delimiterOf),
  new Option("--sheet <name>", "of a workbook"),
  new Option("--header-row <line>", "the line of the column names").argParser(positiveInteger),
];

export const readingOptions = () => [
  ...layoutOptions(),
  new Option("--id-column <name>", "the column of your ids, if it is not id"),
  new Option("--date-order <order>", "told from the file's dates unless given").choices(["dmy", "mdy"]),
];

export const outputOptions = () => [
  new Option("-o, --output <file>", "instead of standard output"),
  new Option("--format <format>", "csv, unless the output file's ending says otherwise").choices([
    "csv",
    "ndjson",
    "xlsx",
  ]),
  new Option("--json", "write JSON; for rows, one a line").conflicts("format"),
];

export const reportOptions = () => [
  new Option("-q, --quiet", "leave out the closing summary"),
  new Option("--strict", "exit with 3 if a row is rejected"),
];

export const viewOptions = (detail: View["detail"]) => [
  new Option("--detail <detail>", "full adds each field's source, status, reason and confidence")
    .choices(["summary", "full"])
    .default(detail),
  new Option("--filter <rows>", "write only these rows").choices(["matched", "unmatched", "needs-review", "invalid"]),
];

export const serviceOptions = () => [
  new Option("--url <url>", "the running service").env("DQ_FIREWALL_URL").default("http://127.0.0.1:8080"),
  new Option("--key <key>", "an API key").env("DQ_FIREWALL_KEY"),
];

export const collectionOption = () => new Option("-c, --collection <name>", "the master data to use");

type Definition = { description: string; options?: Option[]; examples?: string[] };

/** Adds a command such as `clean [file]`. An example is what follows `dq-firewall`. */
export function define(parent: Command, usage: string, { description, options = [], examples }: Definition): Command {
  const command = parent.command(usage).description(description);
  for (const option of options) command.addOption(option);
  if (examples)
    command.addHelpText("after", `\nExamples:${examples.map((line) => `\n  dq-firewall ${line}`).join("")}`);
  return command;
}
