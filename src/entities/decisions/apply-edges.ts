import type { Revision } from "../../master/revision.js";
import type { Cause } from "../../master/save-revision.js";
import { Problem } from "../../problem.js";
import { numberOf } from "../../store/columns.js";
import { selectMembers, selectRecords } from "../rows.js";
import { type Edge, type EdgeChange, edgesOf, judgementOn, pairOf } from "./edges.js";
import { describeEdges } from "./standing.js";

const MOST_NAMED = 5;

/** Whether records lie in entities as an edge says. One to a record that is out of sight cannot be broken. */
function holds({ a, b, judgement }: Edge, entityOf: (record: number) => number | undefined): boolean {
  const [one, other] = [entityOf(a), entityOf(b)];
  return !judgement || !one || !other || (one === other) === (judgement === "same");
}

/** The refusal of a decision that cannot hold together with these. */
export async function contradiction({ session, head }: Revision, edges: Edge[], remedy: string): Promise<Problem> {
  const standing = await describeEdges(session, head.id, edges);
  const named = standing
    .slice(0, MOST_NAMED)
    .map(({ recordIds, decision }) => `${recordIds.join(" and ")} are ${decision === "same" ? "the same" : decision}`);
  return new Problem("conflict", `This contradicts standing decisions: ${named.join("; ")}. ${remedy}`, { standing });
}

/**
 * Sets edges and settles the revision. The resolver would drop one of two edges that cannot both hold, so the outcome
 * is checked, and a contradiction refuses the whole transaction.
 */
export async function applyEdges(revision: Revision, edges: readonly Edge[], cause: Cause): Promise<EdgeChange[]> {
  const { session, head } = revision;
  const rows = await selectRecords(session, head.id, [...new Set(edges.flatMap(({ a, b }) => [a, b]))]);
  const entities = [...rows.values()].map(({ entityUid }) => numberOf(entityUid));
  const members = (await selectMembers(session, head.id, entities)).flat();
  const entityBefore = new Map(members.map(({ uid, entityUid }) => [numberOf(uid), entityUid]));
  // Of two edges on one pair, the later stands.
  const replaced = new Map(edges.map((edge) => [pairOf(edge), edge]));
  const standing = edgesOf(members).filter(
    (edge) =>
      !replaced.has(pairOf(edge)) && entityBefore.has(edge.b) && holds(edge, (record) => entityBefore.get(record)),
  );

  const changes = [...replaced.values()].flatMap((edge) => {
    const [a, b] = [rows.get(edge.a), rows.get(edge.b)];
    if (!a || !b) return [];
    revision.decide(a, b, edge.judgement ?? undefined, cause);
    return [{ ...edge, was: judgementOn(a, edge.b) }];
  });
  const { view } = await revision.settle();
  if ([...changes, ...standing].every((edge) => holds(edge, (record) => view.entityOf(record)))) return changes;
  throw await contradiction(revision, standing, "Withdraw one of them first, or merge or split with `override`.");
}
