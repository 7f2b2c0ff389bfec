import { type Reason, settled } from "../outcome.js";
import { ADDRESS_FIELDS } from "../standard-fields.js";
import type { AddressParts } from "./parsed-address.js";
import type { StandardAddress } from "./standard-address.js";
import { renderFields } from "./standardize-address.js";

/** A copy with some parts changed (`undefined` removes one), and the reason on each field that changed with them. */
export function reviseAddress(
  address: StandardAddress,
  changes: Partial<AddressParts>,
  reason: Reason,
  confidence = 1,
): StandardAddress {
  const parsed = { ...address.parsed, ...changes };
  const rendered = renderFields(address.input, parsed);
  const fields = { ...address.fields };
  for (const field of ADDRESS_FIELDS) {
    const before = fields[field];
    const output = rendered[field]?.output;
    if (!before || output === undefined || output === before.output) continue;
    fields[field] = settled(address.input[field] ?? "", output, [...before.reasons, reason], confidence);
  }
  return { ...address, parsed, fields };
}
