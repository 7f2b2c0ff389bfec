import type { RecordRow } from "../../master/tables.js";
import { numberOf } from "../../store/columns.js";

export type Judgement = "same" | "different";

/** What a person has decided about two records, by number. Null is nothing. */
export type Edge = { a: number; b: number; judgement: Judgement | null };

/** An edge that a decision set, with what it replaced. */
export type EdgeChange = Edge & { was: Judgement | null };

export function judgementOn({ sameAs, differentFrom }: RecordRow, other: number): Judgement | null {
  if (sameAs?.includes(other)) return "same";
  return differentFrom?.includes(other) ? "different" : null;
}

/** Every edge of some records, once. The other end may be a record that has since been deleted. */
export function edgesOf(rows: readonly RecordRow[]): (Edge & { judgement: Judgement })[] {
  const among = new Set(rows.map(({ uid }) => numberOf(uid)));
  return rows.flatMap(({ uid, sameAs, differentFrom }) => {
    const a = numberOf(uid);
    const to = (others: number[] | null, judgement: Judgement) =>
      (others ?? []).filter((b) => a < b || !among.has(b)).map((b) => ({ a, b, judgement }));
    return [...to(sameAs, "same"), ...to(differentFrom, "different")];
  });
}

/** Ties records together in a ring, which still holds when any one of them is deleted. */
export function ringOf(numbers: readonly number[]): Edge[] {
  const ring = numbers.map((a, i): Edge => ({ a, b: numbers[(i + 1) % numbers.length] ?? a, judgement: "same" }));
  return numbers.length > 2 ? ring : ring.slice(1);
}
