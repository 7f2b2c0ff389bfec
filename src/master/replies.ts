import { hash } from "node:crypto";
import { lt, sql } from "drizzle-orm";
import type { Actor } from "../access/grant.js";
import { Problem } from "../problem.js";
import { type Session, textList } from "../store/session.js";
import { replies } from "./tables.js";

const KEPT_MS = 30 * 24 * 3_600_000;

/** A request that carries an `Idempotency-Key`. */
export type Idempotency = { slot: string; requestHash: string };

export type Reply = Idempotency & { reply: string; recordNumbers: number[] };

/** `request` is whatever must be the same for a retry to count as one. */
export function idempotencyOf(actor: Actor, collectionId: number, key: string, request: unknown): Idempotency {
  return {
    slot: hash("sha256", JSON.stringify([actor.id, collectionId, key]), "base64url"),
    requestHash: hash("sha256", JSON.stringify(request), "base64url"),
  };
}

/** Looks requests up. The function returned gives one's earlier reply, or a refusal if its key was used for another. */
export async function recallReplies(
  session: Session,
  requests: readonly Idempotency[],
): Promise<(request: Idempotency) => string | Problem | undefined> {
  const where = sql`${replies.slot} = any(${textList(requests.map(({ slot }) => slot))})`;
  const rows = requests.length > 0 ? await session.orm.select().from(replies).where(where) : [];
  const bySlot = new Map(rows.map((row) => [row.slot, row]));
  return ({ slot, requestHash }) => {
    const earlier = bySlot.get(slot);
    if (!earlier || earlier.requestHash === requestHash) return earlier?.reply;
    return new Problem("idempotency-key-reused", "This Idempotency-Key was used for a different request.");
  };
}

/** Call it in the transaction that did the work. */
export function keepReplies(session: Session, collectionId: number, kept: readonly Reply[]): Promise<void> {
  const expiresAt = new Date(Date.now() + KEPT_MS);
  return session.copyIn(
    replies,
    kept.map((reply) => ({ ...reply, collectionId, expiresAt })),
  );
}

export async function dropExpiredReplies(session: Session): Promise<void> {
  await session.orm.delete(replies).where(lt(replies.expiresAt, new Date()));
}
