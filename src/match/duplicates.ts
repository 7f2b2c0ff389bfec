import type { StandardField } from "../fields/standard-fields.js";
import { Cluster, clusterOfEntity } from "./clusters.js";
import type { Comparison } from "./comparison.js";
import { keysOf } from "./keys.js";
import type { Features, MasterView } from "./master-view.js";
import { nominate } from "./nominate.js";
import { Profile } from "./profile.js";
import { CLEAR_LEAD } from "./resolve.js";
import type { Scorer } from "./scorer.js";

export type Duplicate = Comparison & { record: number; entity: number };
export type Duplicates = { duplicates: Duplicate[]; tellApart?: StandardField };

const MOST_DUPLICATES = 10;
const [probe, stored] = [new Profile(), new Profile()];

/** The entities that a record may belong to, best first, decided as storing it would decide. */
export function findDuplicates(
  view: MasterView,
  scorer: Scorer,
  features: Features,
  options: { excludeEntity?: number } = {},
): Duplicates {
  const best = new Map<number, { record: number; entity: number; weight: number }>();
  scorer.hold(features);
  for (const record of nominate(view, keysOf(features))) {
    const entity = view.entityOf(record);
    if (entity === options.excludeEntity) continue;
    const weight = scorer.weigh(view.featuresOf(record), scorer.possibleWeight);
    if (weight < scorer.possibleWeight) continue;
    const held = best.get(entity);
    if (!held || weight > held.weight || (weight === held.weight && record < held.record))
      best.set(entity, { record, entity, weight });
  }
  if (best.size === 0) return { duplicates: [] };
  const own = new Cluster();
  own.add(features);
  const found = [...best.values()]
    .sort((a, b) => b.weight - a.weight || a.record - b.record)
    .slice(0, MOST_DUPLICATES)
    .map((candidate) => ({ ...candidate, cluster: clusterOfEntity(view, candidate.entity) }));
  const fitting = found.filter(({ weight, cluster }) => weight >= scorer.matchWeight && !own.conflictWith(cluster));
  let tellApart: StandardField | undefined;
  const duplicates = found.map(({ record, entity, weight, cluster }) => {
    let conflict = own.conflictWith(cluster);
    for (const rival of fitting) {
      if (conflict || rival.entity === entity || rival.weight <= weight - CLEAR_LEAD) continue;
      conflict = rival.cluster.conflictWith(cluster);
      tellApart ??= conflict?.ask;
    }
    return {
      ...scorer.explain(features, view.featuresOf(record), conflict && { field: conflict.name, level: "conflict" }),
      record,
      entity,
    };
  });
  duplicates.sort((a, b) => b.weight - a.weight);
  const [first] = duplicates;
  if (first?.decision !== "possible") return { duplicates };
  probe.load(features);
  stored.load(view.featuresOf(first.record));
  tellApart ??= scorer.fields.find(({ ask, has }) => ask && has(stored) && !has(probe))?.ask;
  return { duplicates, tellApart };
}
