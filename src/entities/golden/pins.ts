import { and, inArray, sql } from "drizzle-orm";
import type { Actor } from "../../access/grant.js";
import type { Collection } from "../../collections/collection.js";
import { ADDRESS_FIELDS } from "../../fields/standard-fields.js";
import type { Revision } from "../../master/revision.js";
import type { RecordRow } from "../../master/tables.js";
import { Problem } from "../../problem.js";
import { numberList } from "../../store/session.js";
import { type Members, requireMembers } from "../rows.js";
import { pins } from "../tables.js";
import { NAME_SLOTS, offersOf } from "./offers.js";

export type PinTarget = { entityId: string; field: string };

const ADDRESS_PART = new RegExp(`(?<=^|\\.)(${ADDRESS_FIELDS.join("|")})$`);

/** Any part of an address stands for all of it, and `name` for every part of a person's. */
const slotsOf = (field: string) =>
  field === "name" ? [field, ...NAME_SLOTS] : [field.replace(ADDRESS_PART, "address")];

function dropPins({ session }: Revision, members: Members, slots: string[]) {
  const ofMembers = sql`${pins.recordUid} = any(${numberList(members.map(({ uid }) => uid))})`;
  return session.orm
    .delete(pins)
    .where(and(ofMembers, inArray(pins.slot, slots)))
    .returning({ recordUid: pins.recordUid });
}

/** Puts a `decided` row in the change log, so that followers of the feed read the golden record again. */
async function log(revision: Revision, row: RecordRow, actor: Actor, reason: string): Promise<void> {
  revision.decide(row, row, undefined, { actor: actor.id, reason });
  await revision.settle();
}

/** Fixes a golden field at the value that one of the entity's records now has. */
export function pinField(collection: Collection, actor: Actor, { entityId, field }: PinTarget, recordId: string) {
  return collection.write(async (revision) => {
    const members = await requireMembers(revision.session, collection.id, entityId);
    const row = members.find(({ id }) => id === recordId);
    if (!row) throw new Problem("invalid-request", `recordId: ${recordId} is not a record of ${entityId}.`);
    const offers = offersOf(JSON.parse(row.record), revision.engine.cleaner);
    const slots = slotsOf(field);
    if (!slots.some((slot) => offers.has(slot))) {
      const offered = [...offers.keys()].join(", ");
      throw new Problem("invalid-request", `field: ${recordId} has no ${field} to pin. It has ${offered}.`);
    }
    await dropPins(revision, members, slots);
    const pin = { recordUid: row.uid, collectionId: collection.id, at: revision.now };
    // A part that the pinned name lacks stays empty.
    const rows = slots.map((slot) => ({ ...pin, slot, values: offers.get(slot)?.values ?? {} }));
    await revision.session.orm.insert(pins).values(rows);
    await log(revision, row, actor, "pin");
  });
}

export function unpinField(collection: Collection, actor: Actor, { entityId, field }: PinTarget) {
  return collection.write(async (revision) => {
    const members = await requireMembers(revision.session, collection.id, entityId);
    const [dropped] = await dropPins(revision, members, slotsOf(field));
    const row = members.find(({ uid }) => uid === dropped?.recordUid);
    if (!row) throw new Problem("not-found", `${entityId} has no pin on ${field}.`);
    await log(revision, row, actor, "unpin");
  });
}
