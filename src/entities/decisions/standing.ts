import { z } from "zod";
import type { Session } from "../../store/session.js";
import { selectRecords } from "../rows.js";
import type { Edge } from "./edges.js";

export const StandingDecision = z
  .object({ recordIds: z.array(z.string()).length(2), decision: z.enum(["same", "different"]) })
  .meta({ id: "StandingDecision", example: { recordIds: ["crm:1001", "pos:88"], decision: "same" } });
export type StandingDecision = z.infer<typeof StandingDecision>;

/** Edges in the callers' ids, without those to deleted records. */
export async function describeEdges(
  session: Session,
  collectionId: number,
  edges: readonly Edge[],
): Promise<StandingDecision[]> {
  if (edges.length === 0) return [];
  const rows = await selectRecords(session, collectionId, [...new Set(edges.flatMap(({ a, b }) => [a, b]))]);
  return edges.flatMap(({ a, b, judgement }) => {
    const [one, other] = [rows.get(a), rows.get(b)];
    return one && other && judgement ? [{ recordIds: [one.id, other.id], decision: judgement }] : [];
  });
}
