import { and, eq, sql } from "drizzle-orm";
import type { StoreResult } from "../../check/result.js";
import { replies } from "../../master/tables.js";
import { numberList, type Session } from "../../store/session.js";

function suppressed({ verdict, quality, knowledgeBase }: StoreResult): StoreResult {
  const nothing = { record: {}, fields: {}, parsed: {}, prompts: [], unchecked: [], duplicates: [] };
  const stored = { recordId: "", entityId: null, outcome: "suppressed" } as const;
  return { verdict, ...nothing, quality, knowledgeBase, stored };
}

/** Rewrites the stored replies that show erased records. Were they deleted, a late retry would store its record again. */
export async function scrubReplies(session: Session, collectionId: number, numbers: number[]): Promise<void> {
  const showsAny = sql`${replies.recordNumbers} && ${numberList(numbers)}::integer[]`;
  const rows = await session.orm
    .select()
    .from(replies)
    .where(and(showsAny, eq(replies.collectionId, collectionId)));
  for (const { slot, reply, recordNumbers } of rows) {
    const shown: StoreResult = JSON.parse(reply);
    // A store's own record is listed first.
    const own = recordNumbers.slice(0, 1).filter((number) => !numbers.includes(number));
    const scrubbed = own.length > 0 ? { ...shown, duplicates: [] } : suppressed(shown);
    await session.orm
      .update(replies)
      .set({ reply: JSON.stringify(scrubbed), recordNumbers: own })
      .where(eq(replies.slot, slot));
  }
}
