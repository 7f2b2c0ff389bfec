import type { Grouping } from "../../bulk/join-task.js";

/** The entities as they stand: each record's, by record number, and the pairs of records queued for review. */
export type Standing = { records: Int32Array; entityOf: Int32Array; possible: { a: number[]; b: number[] } };

/** Sets of entities, joined as they are found to belong together. */
class Tangles {
  private readonly parents = new Map<number, number>();

  add(entity: number, other = entity): void {
    const [a, b] = [this.rootOf(entity), this.rootOf(other)];
    this.parents.set(a, Math.min(a, b)).set(b, Math.min(a, b));
  }

  list(): number[][] {
    const byRoot = new Map<number, number[]>();
    for (const entity of this.parents.keys()) {
      const root = this.rootOf(entity);
      if (!byRoot.get(root)?.push(entity)) byRoot.set(root, [entity]);
    }
    return [...byRoot.values()];
  }

  private rootOf(entity: number): number {
    let root = entity;
    while ((this.parents.get(root) ?? root) !== root) root = this.parents.get(root) ?? root;
    if (root !== entity) this.parents.set(entity, root);
    return root;
  }
}

function entityPairsOf({ a, b }: { a: ArrayLike<number>; b: ArrayLike<number> }, entityOf: Int32Array) {
  const pairs = new Map<string, [number, number]>();
  for (let i = 0; i < a.length; i++) {
    const [one = 0, other = 0] = [entityOf[a[i] ?? 0], entityOf[b[i] ?? 0]];
    if (one && other && one !== other) pairs.set(`${Math.min(one, other)} ${Math.max(one, other)}`, [one, other]);
  }
  return pairs;
}

/**
 * The entities that a plan would group otherwise, or queue for review otherwise. Those of one list must be resolved
 * together, because records move among them.
 */
export function outdatedEntities({ records, entityOf, possible }: Standing, plan: Grouping): number[][] {
  const tangles = new Tangles();
  const entityOfGroup = new Int32Array(plan.groupCount);
  const groupOfEntity = new Int32Array(entityOf.reduce((most, entity) => Math.max(most, entity), 0) + 1).fill(-1);
  for (const record of records) {
    const [entity = 0, group = 0] = [entityOf[record], plan.groupOf[record]];
    entityOfGroup[group] ||= entity;
    if (groupOfEntity[entity] === -1) groupOfEntity[entity] = group;
    if (entityOfGroup[group] !== entity) tangles.add(entity, entityOfGroup[group]);
    if (groupOfEntity[entity] !== group) tangles.add(entity);
  }

  const [queued, planned] = [entityPairsOf(possible, entityOf), entityPairsOf(plan.possible, entityOf)];
  for (const [key, pair] of [...queued, ...planned]) {
    if (queued.has(key) !== planned.has(key)) tangles.add(Math.max(...pair));
  }
  return tangles.list();
}
