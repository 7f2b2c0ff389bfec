import { z } from "zod";
import { FieldValue } from "../../check/cleaned.js";
import type { Engine } from "../../check/engine.js";
import { seenAtOf } from "../../master/tables.js";
import { entityIdIn, type Members } from "../rows.js";
import type { PinRow } from "../tables.js";
import { householdIdOf } from "./household-id.js";
import { offersOf } from "./offers.js";
import { type Choice, survive } from "./survive.js";

export const GoldenRecord = z
  .object({
    id: z.string().meta({ example: "E17" }),
    recordIds: z.array(z.string()).meta({ description: "Oldest first.", example: ["crm:1001", "pos:88"] }),
    householdId: z.string().nullable().meta({
      description: "Shared by the people of one family name at one door. Null without both.",
      example: "H3f9a61c07be2d458",
    }),
    golden: z.record(z.string(), FieldValue).meta({
      description: "Under the standard field names, then `GROUP.FIELD`, then your other columns' own names.",
      example: { name: "Robert Dixon", firstName: "Robert", lastName: "Dixon", address: "100 N MAIN ST" },
    }),
    lineage: z.record(z.string(), z.string()).meta({
      description: "The id of the record behind each golden value.",
      example: { name: "pos:88", firstName: "crm:1001", lastName: "pos:88", address: "pos:88" },
    }),
    pinned: z.array(z.string()).meta({ description: "The fields that a steward has pinned.", example: ["address"] }),
  })
  .meta({ id: "GoldenRecord" });
export type GoldenRecord = z.infer<typeof GoldenRecord>;

/** All that a golden record is made from. `pins` are oldest first: after a merge, the later of two stands. */
export type EntityData = { members: Members; pins: PinRow[] };

export function goldenRecordOf({ members, pins }: EntityData, { cleaner, spec }: Engine): GoldenRecord {
  const sources = members.map((row) => ({
    id: row.id,
    system: row.system,
    time: seenAtOf(row).getTime(),
    offers: offersOf(JSON.parse(row.record), cleaner),
  }));
  const pinned = new Map<string, Choice>();
  for (const { slot, values, recordUid } of pins) {
    pinned.set(slot, { values, recordId: members.find(({ uid }) => uid === recordUid)?.id ?? "" });
  }
  const { golden, lineage } = survive(sources, spec.cleaning.knowledge.document.survivorship, pinned);
  return {
    id: entityIdIn(members[0]),
    recordIds: members.map(({ id }) => id),
    householdId: householdIdOf(golden, members[0].collectionId, spec.cleaning.settings),
    golden,
    lineage,
    pinned: [...pinned.keys()],
  };
}
