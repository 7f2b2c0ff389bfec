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

/** The sets of records that edges make the same. Each record is in one. */
export function tiedSetsOf(rows: readonly RecordRow[], edges: readonly Edge[] = edgesOf(rows)): Set<number>[] {
  const same = new Map(rows.map(({ uid }) => [numberOf(uid), [] as number[]]));
  for (const { a, b, judgement } of edges) {
    if (judgement !== "same" || !same.has(a) || !same.has(b)) continue;
    same.get(a)?.push(b);
    same.get(b)?.push(a);
  }
  const sets = [];
  for (const first of same.keys()) {
    const tied = new Set([first]);
    for (const record of tied) {
      for (const other of same.get(record) ?? []) tied.add(other);
      same.delete(record);
    }
    sets.push(tied);
  }
  return sets;
}

/** Whether new edges, in place of any on the same pairs, cannot hold with the other edges of some entities' records. */
export function contradicts(added: readonly Edge[], rows: readonly RecordRow[]): boolean {
  const replaced = new Set(added.map(pairOf));
  const edges = [...edgesOf(rows).filter((other) => !replaced.has(pairOf(other))), ...added];
  const setOf = new Map(tiedSetsOf(rows, edges).flatMap((tied) => [...tied].map((record) => [record, tied] as const)));
  return edges.some(({ a, b, judgement }) => judgement === "different" && setOf.get(a)?.has(b));
}
