import type { DraftView } from "../candidates/draft-view.js";
import { LOOSE } from "../match/master-view.js";
import { type Resolution, resolve } from "../match/resolve.js";
import type { Scorer } from "../match/scorer.js";
import { assignEntities, type Group } from "./assign-entities.js";

/** Gives a draft's loose records their entities, and keeps account of what that changed. */
export class Placement {
  /** Each stored record that was loosened or moved, with the entity that it had. */
  readonly formerEntities = new Map<number, number>();
  readonly successors = new Map<number, number>();
  /** The new records that began an entity. */
  readonly founders = new Set<number>();
  readonly possible: Resolution["possible"] = [];
  /** The records that the resolver placed, as against a plan. */
  readonly resolved = new Set<number>();
  /** The entities that the resolver dissolved or added to. */
  readonly unsettled = new Set<number>();
  private readonly firstNewEntity: number;

  constructor(
    readonly view: DraftView,
    public lastEntity: number,
    private readonly isNew: (record: number) => boolean,
    private readonly wasEdited: (record: number) => boolean,
  ) {
    this.firstNewEntity = lastEntity + 1;
  }

  /** Dissolves an entity, so that its records are resolved afresh. Returns them. */
  loosen(entity: number): number[] {
    const members = this.view.membersOf(entity);
    this.unsettled.add(entity);
    for (const member of members) this.move(member, LOOSE);
    return members;
  }

  resolve(loose: number[], scorer: Scorer): void {
    if (loose.length === 0) return;
    const { groups, possible } = resolve(this.view, scorer, loose, { formerEntityOf: this.formerEntityOf });
    this.place(groups);
    for (const pair of possible) this.possible.push(pair);
    for (const record of loose) this.resolved.add(record);
    for (const { entities } of groups) for (const entity of entities) this.unsettled.add(entity);
  }

  place(groups: readonly Group[]): void {
    const assignments = assignEntities(groups, this.formerEntityOf, this.wasEdited);
    for (const [i, { entity = ++this.lastEntity, retired }] of assignments.entries()) {
      const { records = [], entities = [] } = groups[i] ?? {};
      if (entities.length === 0 && records.every(this.isNew))
        this.founders.add(records.reduce((a, b) => Math.min(a, b)));
      for (const record of records) this.move(record, entity);
      for (const loser of retired) {
        for (const member of this.view.membersOf(loser)) this.move(member, entity);
        this.successors.set(loser, entity);
      }
    }
  }

  /** How many more entities there are than before. */
  get growth(): number {
    const isStanding = (entity: number) => this.view.membersOf(entity).length > 0;
    let growth = 0;
    for (let entity = this.firstNewEntity; entity <= this.lastEntity; entity++) if (isStanding(entity)) growth += 1;
    for (const entity of new Set(this.formerEntities.values())) if (!isStanding(entity)) growth -= 1;
    return growth;
  }

  private readonly formerEntityOf = (record: number) => this.formerEntities.get(record) ?? LOOSE;

  private move(record: number, entity: number): void {
    if (!this.isNew(record) && !this.formerEntities.has(record))
      this.formerEntities.set(record, this.view.entityOf(record));
    this.view.setEntity(record, entity);
  }
}
