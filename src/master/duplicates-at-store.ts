import type { Neighbourhood } from "../candidates/neighbourhood.js";
import type { Answers } from "../check/cleaned.js";
import type { Engine, Prepared } from "../check/engine.js";
import { type FullResult, isNewRecord } from "../check/result.js";
import type { PutResult } from "./store-records.js";

/** The master without a record and those that came after it. */
class Earlier implements Neighbourhood {
  constructor(
    private readonly view: Neighbourhood,
    private readonly first: number,
  ) {}

  eachHolder(key: number, visit: (record: number) => boolean): void {
    this.view.eachHolder(key, (record) => record >= this.first || visit(record));
  }

  membersOf(entity: number): number[] {
    return this.view.membersOf(entity).filter((record) => record < this.first);
  }

  has = (record: number) => record < this.first && this.view.has(record);
  featuresOf = (record: number) => this.view.featuresOf(record);
  entityOf = (record: number) => this.view.entityOf(record);
  constraintsOf = (record: number) => this.view.constraintsOf(record);
  idOf = (record: number) => this.view.idOf(record);
  recordOf = (record: number) => this.view.recordOf(record);
}

/** The check result of a record that is now in `view`: a new one meets what came before it, an old one other entities. */
export function matchStored(
  engine: Engine,
  prepared: Pick<Prepared, "cleaned" | "features">,
  view: Neighbourhood,
  { stored, number, entity }: PutResult,
  answers?: Answers,
): FullResult {
  return isNewRecord(stored)
    ? engine.match(prepared, new Earlier(view, number), { answers })
    : engine.match(prepared, view, { answers, excludeEntity: entity });
}
