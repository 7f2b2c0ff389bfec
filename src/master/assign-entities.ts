import { LOOSE } from "../match/master-view.js";

/** Loose records that belong together, and the standing entities that they join. */
export type Group = { records: readonly number[]; entities: readonly number[] };

/** A group's entity, if it has a claim to one, and the entities that retire into it. */
export type Assignment = { entity: number | undefined; retired: number[] };

/**
 * Keeps ids stable. A dissolved entity's id goes to the group with most of its records, and an edited record counts
 * for less than one that stayed as it was. Of the ids that a group then holds, the oldest survives.
 */
export function assignEntities(
  groups: readonly Group[],
  formerEntityOf: (record: number) => number,
  wasEdited: (record: number) => boolean,
): Assignment[] {
  const heirs = new Map<number, { group: Group; share: number; oldest: number }>();
  for (const group of groups) {
    const claims = new Map<number, { group: Group; share: number; oldest: number }>();
    for (const record of group.records) {
      const former = formerEntityOf(record);
      if (former === LOOSE) continue;
      const { share = 0, oldest = record } = claims.get(former) ?? {};
      claims.set(former, { group, share: share + (wasEdited(record) ? 0.5 : 1), oldest: Math.min(oldest, record) });
    }
    for (const [former, claim] of claims) {
      const rival = heirs.get(former);
      if (!rival || (claim.share - rival.share || rival.oldest - claim.oldest) > 0) heirs.set(former, claim);
    }
  }

  const inherited = new Map<Group, number[]>();
  for (const [former, { group }] of heirs) inherited.set(group, [...(inherited.get(group) ?? []), former]);
  return groups.map((group) => {
    const [entity, ...retired] = [...group.entities, ...(inherited.get(group) ?? [])].sort((a, b) => a - b);
    return { entity, retired };
  });
}
