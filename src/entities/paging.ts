import { z } from "zod";

const MOST_ITEMS = 200;
const USUAL_ITEMS = 50;

export const limitOf = (usual: number, most: number) => z.coerce.number().int().min(1).max(most).default(usual);

/** A place in a list that is ordered by one number. */
export const Cursor = z.string().regex(/^\d{1,10}$/, "is not a cursor that this route gave");

export const PageQuery = z.object({
  cursor: Cursor.optional().meta({ description: "The last page's `next`." }),
  limit: limitOf(USUAL_ITEMS, MOST_ITEMS),
});
export type PageQuery = z.infer<typeof PageQuery>;

export const Next = z.string().nullable().meta({ description: "The next page's `cursor`; null on the last page." });

/** Cuts rows that were fetched with `limit + 1` to a page. */
export function pageOf<Row>(rows: Row[], limit: number, cursorOf: (row: Row) => string | number) {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), next: last ? String(cursorOf(last)) : null };
}
