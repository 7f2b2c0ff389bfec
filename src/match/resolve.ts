import { type Cluster, Clusters } from "./clusters.js";
import { findLinks, type Links, type ResolveOptions } from "./links.js";
import type { MasterView } from "./master-view.js";
import type { Scorer } from "./scorer.js";

export { findLinks, type Links, type ResolveOptions };

export type Resolution = {
  /** `entities` are the existing ones that the records join; `weight` is that of the weakest link used. */
  groups: { records: number[]; entities: number[]; weight?: number }[];
  /** Pairs for review, between records that end in different entities. */
  possible: { a: number; b: number; weight: number }[];
};

type Link = Resolution["possible"][number];

/** A record fits two entities unless one leads by this many bits. */
export const CLEAR_LEAD = 4;
const MOST_REVIEWS_PER_RECORD = 3;

/** Joins the links of every slice, strongest first. */
export function joinLinks(
  view: MasterView,
  scorer: Scorer,
  loose: ArrayLike<number> & Iterable<number>,
  slices: readonly Links[],
): Resolution {
  const links: Link[] = slices.flatMap(({ a, b, weight }) =>
    Array.from(a, (record, i) => ({ a: record, b: b[i] ?? 0, weight: weight[i] ?? 0 })),
  );
  links.sort((x, y) => y.weight - x.weight || x.a - y.a || x.b - y.b);
  const clusters = new Clusters(view);
  for (const record of loose) {
    for (const other of view.constraintsOf(record)?.same ?? []) {
      if (!view.has(other)) continue;
      const [a, b] = [clusters.of(record), clusters.of(other)];
      if (a !== b && !clusters.decidedDifferent(a, b)) clusters.join(a, b);
    }
  }
  const matches = links.filter(({ weight }) => weight >= scorer.matchWeight);
  const byRecord = new Map<number, Link[]>();
  for (const link of matches) {
    for (const record of [link.a, link.b]) {
      if (!byRecord.has(record)) byRecord.set(record, []);
      byRecord.get(record)?.push(link);
    }
  }
  const barred = (a: Cluster, b: Cluster) =>
    a.sharesDistinctSet(b) || clusters.decidedDifferent(a, b) || a.conflictWith(b) !== undefined;
  const isTorn = (record: number, own: Cluster, target: Cluster, weight: number) =>
    byRecord.get(record)?.some((link) => {
      const rival = clusters.of(link.a === record ? link.b : link.a);
      if (link.weight <= weight - CLEAR_LEAD || rival === own || rival === target) return false;
      return rival.conflictWith(target) !== undefined && !barred(own, rival);
    });
  for (const { a, b, weight } of matches) {
    const [left, right] = [clusters.of(a), clusters.of(b)];
    if (left === right || barred(left, right) || isTorn(a, left, right, weight) || isTorn(b, right, left, weight))
      continue;
    clusters.join(left, right, weight);
  }
  const groups = new Map<Cluster, Resolution["groups"][number]>();
  for (const record of loose) {
    const cluster = clusters.of(record);
    if (!groups.has(cluster)) groups.set(cluster, { records: [], entities: [], weight: cluster.weight });
    groups.get(cluster)?.records.push(record);
  }
  for (const [entity, cluster] of clusters.entities) groups.get(cluster.root)?.entities.push(entity);
  const reviewed = new Map<Cluster, Cluster[]>();
  const possible = links.filter(({ a, b }) => {
    const [left, right] = [clusters.of(a), clusters.of(b)];
    if (left === right || left.sharesDistinctSet(right) || clusters.decidedDifferent(left, right)) return false;
    const seen = reviewed.get(left) ?? [];
    if (seen.length >= MOST_REVIEWS_PER_RECORD || seen.includes(right) || reviewed.get(right)?.includes(left))
      return false;
    reviewed.set(left, [...seen, right]);
    return true;
  });
  return { groups: [...groups.values()], possible };
}

/** Places loose records in entities. One store, an import and `dedupe` all come here. */
export function resolve(
  view: MasterView,
  scorer: Scorer,
  loose: readonly number[],
  options: ResolveOptions = {},
): Resolution {
  return joinLinks(view, scorer, loose, [findLinks(view, scorer, loose, options)]);
}
