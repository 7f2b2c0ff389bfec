import { isDefaultDate } from "../fields/date/standardize-birth-date.js";
import type { FieldValues } from "../fields/standard-fields.js";
import { cellsOf, isBlank } from "./cell.js";
import type { FlatRecord } from "./cleaned.js";
import { type Collection, isOwnGroup, type Kind, type Unit } from "./plan.js";
import { screened } from "./screen.js";

/** A phone or email in these groups may not reach the person. */
const INDIRECT_GROUPS = new Set(["shipping", "previous", "fax"]);

/** The record's own filled values by standard field, without placeholders. Each name or address comes from one group. */
export function ownValuesOf(record: FlatRecord, collection: Collection): FieldValues {
  const { plan, cells } = screened(record, collection);
  const values: FieldValues = {};
  const taken = new Set<Kind>();
  for (const unit of plan.units) {
    if (taken.has(unit.kind) || !isOwn(unit)) continue;
    for (const { column, text } of cellsOf(unit, cells)) {
      if (!column.field || isBlank(text) || (column.field === "birthDate" && isDefaultDate(text))) continue;
      values[column.field] = text;
      if (column.field !== "country") taken.add(unit.kind);
    }
  }
  return values;
}

function isOwn({ kind, group, borrowed }: Unit): boolean {
  if (borrowed) return false;
  return kind === "phone" || kind === "email" ? !INDIRECT_GROUPS.has(group ?? "") : isOwnGroup(group);
}
