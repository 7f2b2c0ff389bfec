import type { MasterView } from "./master-view.js";
import type { Cluster } from "./resolving/cluster.js";
import { CLEAR_LEAD, Clusters } from "./resolving/clusters.js";
import type { Links } from "./resolving/link-collector.js";
import { LinkGraph, linkOf, NO_END } from "./resolving/link-graph.js";
import { findLinks, namesakesTogether, type Records, type ResolveOptions } from "./resolving/links.js";
import { Pairing } from "./resolving/pairing.js";
import type { Scorer } from "./scorer.js";

export { findLinks, type Links, namesakesTogether, Pairing, type Records, type ResolveOptions };

export type Resolution = {
  /** `entities` are the existing ones that the records join; `weight` is that of the weakest link used. */
  groups: { records: number[]; entities: number[]; weight?: number }[];
  /** Pairs for review, between records that end in different entities. */
  possible: { a: number; b: number; weight: number }[];
};

const MOST_REVIEWS_PER_RECORD = 3;
/** A link refused early may hold once its ends have grown, and their stray values are outvoted. */
const MOST_PASSES = 3;
/** Only the strongest link to a rival matters. The list of rivals already heard is kept short enough to search. */
const MOST_REMEMBERED = 16;

function joinDecided(view: MasterView, clusters: Clusters, loose: Records): void {
  for (const record of loose) {
    // In order of number, which keeps the table of clusters dense.
    clusters.of(record);
    for (const other of view.constraintsOf(record)?.same ?? []) {
      if (!view.has(other)) continue;
      const [a, b] = [clusters.of(record), clusters.of(other)];
      if (a !== b && !clusters.decidedDifferent(a, b)) clusters.join(a, b);
    }
  }
}

/** Whether a record fits, about as well as by this link, a second entity that conflicts with the first. */
function isTorn(graph: LinkGraph, clusters: Clusters, record: number, link: number): boolean {
  const own = clusters.of(record);
  const target = clusters.of(graph.otherEnd(link, record));
  const heard = [own, target];
  for (let end = graph.firstEnd(record); end !== NO_END; end = graph.nextEnd(end)) {
    const rivalLink = linkOf(end);
    const lead = graph.weight(link) - graph.weight(rivalLink);
    if (lead >= CLEAR_LEAD) return false;
    const rival = clusters.of(graph.otherEnd(rivalLink, record));
    if (heard.includes(rival)) continue;
    if (heard.length < MOST_REMEMBERED) heard.push(rival);
    const barrier = clusters.barrierBetween(rival, target);
    if (barrier && lead < barrier.lead && clusters.mayJoin(own, rival)) return true;
  }
  return false;
}

/** Returns the links that were refused. */
function joinInOrder(graph: LinkGraph, clusters: Clusters, links: Iterable<number>): number[] {
  const refused: number[] = [];
  for (const link of links) {
    const a = clusters.of(graph.a(link));
    const b = clusters.of(graph.b(link));
    if (a === b || graph.weight(link) < clusters.weightToMerge(a, b)) continue;
    const isClear =
      clusters.mayJoinOnMatch(a, b) &&
      !isTorn(graph, clusters, graph.a(link), link) &&
      !isTorn(graph, clusters, graph.b(link), link);
    if (isClear) clusters.join(a, b, graph.weight(link));
    else refused.push(link);
  }
  return refused;
}

function groupsOf(clusters: Clusters, loose: Records): Resolution["groups"] {
  const groups = new Map<Cluster, Resolution["groups"][number]>();
  for (const record of loose) {
    const cluster = clusters.of(record);
    if (!groups.get(cluster)?.records.push(record))
      groups.set(cluster, { records: [record], entities: [], weight: cluster.weight });
  }
  for (const [entity, cluster] of [...clusters.entities].sort(([a], [b]) => a - b))
    groups.get(cluster.root)?.entities.push(entity);
  return [...groups.values()];
}

function pairsToReview(graph: LinkGraph, clusters: Clusters): Resolution["possible"] {
  const possible: Resolution["possible"] = [];
  const reviewed = new Map<Cluster, Cluster[]>();
  const isOpen = (link: number) => clusters.of(graph.a(link)) !== clusters.of(graph.b(link));
  for (const link of graph.strongestFirst(isOpen)) {
    const left = clusters.of(graph.a(link));
    const right = clusters.of(graph.b(link));
    if (left.sharesDistinctSet(right)) continue;
    const seen = reviewed.get(left) ?? [];
    if (seen.length >= MOST_REVIEWS_PER_RECORD || seen.includes(right) || reviewed.get(right)?.includes(left)) continue;
    if (clusters.decidedDifferent(left, right)) continue;
    reviewed.set(left, [...seen, right]);
    possible.push({ a: graph.a(link), b: graph.b(link), weight: graph.weight(link) });
  }
  return possible;
}

/** Joins the links of every slice, strongest first. How the records were sliced makes no difference. */
export function joinLinks(view: MasterView, scorer: Scorer, loose: Records, slices: readonly Links[]): Resolution {
  const clusters = new Clusters(view, scorer);
  joinDecided(view, clusters, loose);
  const graph = new LinkGraph(slices, scorer.matchWeight, (record) => clusters.of(record).founder);
  let waiting: Records = graph.matches;
  for (let pass = 0; pass < MOST_PASSES; pass += 1) {
    const joins = clusters.joins;
    waiting = joinInOrder(graph, clusters, waiting);
    if (clusters.joins === joins) break;
  }
  return { groups: groupsOf(clusters, loose), possible: pairsToReview(graph, clusters) };
}

/** Places loose records in entities. One store, an import and `dedupe` all come here. */
export function resolve(view: MasterView, scorer: Scorer, loose: Records, options: ResolveOptions = {}): Resolution {
  return joinLinks(view, scorer, loose, [
    findLinks(new Pairing(view), scorer, namesakesTogether(view, loose), options),
  ]);
}
