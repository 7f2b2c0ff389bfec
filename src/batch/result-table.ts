import { STANDARD_FIELDS } from "../fields/standard-fields.js";
import { ColumnNames } from "./formats/header.js";
import type { Cell } from "./formats/write-table.js";
import { counterpartOf, memberOf, type ResultLine } from "./result-line.js";
import type { FileFacts } from "./survey.js";

export type Detail = "full" | "summary";
export type TableColumn = { name: string; cellOf: (line: ResultLine) => Cell };

/** The columns of a result as CSV or xlsx. `summary` has the input's columns, cleaned, and little else. */
export function resultColumns(
  { columns, derived = [], unreadable }: FileFacts,
  detail: Detail,
  golden = false,
): TableColumn[] {
  const isKept = ({ role }: FileFacts["columns"][number]) => detail === "summary" || role !== "checked";
  const names = new ColumnNames(columns.map(({ name }) => name));
  for (const { name } of columns.filter(isKept)) names.claim(name);
  const added = ({ name, cellOf }: TableColumn) => ({ name: names.claim(name), cellOf });

  const own = columns.flatMap((column): TableColumn[] => {
    const { name, role } = column;
    if (role === "id") return [{ name, cellOf: ({ id, record }) => memberOf(record, name) ?? id }];
    return isKept(column) ? [valueColumn(name)] : fieldColumns(name).map(added);
  });
  const gained = derived.flatMap((name) => (detail === "summary" ? valueColumn(name) : fieldColumns(name)));
  const errors = unreadable > 0 ? [{ name: "Record_Error", cellOf: errorOf }] : [];
  return [
    ...own,
    ...[...gained, ...(detail === "full" ? RECORD_COLUMNS : errors), ...(golden ? GOLDEN_COLUMNS : [])].map(added),
  ];
}

function valueColumn(name: string): TableColumn {
  return { name, cellOf: ({ record }) => memberOf(record, name) };
}

/** Named as SQL Server Data Quality Services names them. */
function fieldColumns(name: string): TableColumn[] {
  const field = ({ fields }: ResultLine) => memberOf(fields, name);
  return [
    { name: `${name}_Source`, cellOf: (line) => (field(line) ?? { source: memberOf(line.record, name) }).source },
    { name: `${name}_Output`, cellOf: (line) => memberOf(line.record, name) },
    { name: `${name}_Status`, cellOf: (line) => field(line)?.status },
    { name: `${name}_Reason`, cellOf: (line) => field(line)?.reasons.map(messageOf).join(" ") },
    { name: `${name}_Confidence`, cellOf: (line) => field(line)?.confidence },
  ];
}

const RECORD_COLUMNS: TableColumn[] = [
  { name: "Record_Row", cellOf: ({ row }) => row },
  { name: "Record_Status", cellOf: ({ verdict }) => verdict },
  { name: "Record_Reason", cellOf: (line) => errorOf(line) ?? objectionsTo(line) },
  { name: "Record_Outcome", cellOf: ({ stored }) => stored?.outcome },
  { name: "Entity_Id", cellOf: (line) => counterpartOf(line)?.entityId },
  { name: "Match_Record_Id", cellOf: ({ duplicates: [best] }) => best?.recordId },
  { name: "Match_Decision", cellOf: ({ duplicates: [best] }) => best?.decision },
  { name: "Match_Probability", cellOf: ({ duplicates: [best] }) => best?.probability },
  { name: "Duplicate_Rows", cellOf: ({ duplicateRows }) => duplicateRows?.map(({ row }) => row).join(" ") },
];

const GOLDEN_COLUMNS = STANDARD_FIELDS.map(
  (field): TableColumn => ({ name: `Golden_${field}`, cellOf: ({ golden }) => golden?.[field] }),
);

function messageOf({ message }: { message: string }): string {
  return message;
}

function errorOf({ error }: ResultLine): string | undefined {
  return error?.text === undefined ? error?.message : `${error.message} It reads: ${error.text}`;
}

/** What kept the record from being accepted. */
function objectionsTo({ fields, prompts }: ResultLine): string {
  const invalid = Object.entries(fields).filter(([, { status }]) => status === "invalid");
  return [
    ...invalid.map(([name, { reasons }]) => `${name}: ${reasons.map(messageOf).join(" ")}`),
    ...prompts.filter(({ optional }) => !optional).map(({ question }) => question),
  ].join(" ");
}
