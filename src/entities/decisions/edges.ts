import type { RecordRow } from "../../master/tables.js";
import { numberOf } from "../../store/columns.js";

export type Judgement = "same" | "different";

/** What a person has decided about two records, by number. Null is nothing. */
export type Edge = { a: number; b: number; judgement: Judgement | null };

/** An edge that a decision set, with what it replaced. */
export type EdgeChange = Edge & { was: Judgement | null };

export const pairOf = ({ a, b }: Edge) => `${Math.min(a, b)} ${Math.max(a, b)}`;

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

/** Whether an edge, in place of any on the same pair, cannot hold with the other edges of some entities' records. */
export function contradicts(edge: Edge, rows: readonly RecordRow[]): boolean {
  const edges = [...edgesOf(rows).filter((other) => pairOf(other) !== pairOf(edge)), edge];
  const same = new Map<number, number[]>();
  for (const { a, b } of edges.filter(({ judgement }) => judgement === "same")) {
    same.set(a, [...(same.get(a) ?? []), b]).set(b, [...(same.get(b) ?? []), a]);
  }
  const present = new Set(rows.map(({ uid }) => numberOf(uid)));
  const tied = new Set([edge.a]);
  for (const record of tied) for (const other of same.get(record) ?? []) if (present.has(other)) tied.add(other);
  return edges.some(({ a, b, judgement }) => judgement === "different" && tied.has(a) && tied.has(b));
}
