import type { Constraints, Features, MasterView } from "../match/master-view.js";

/** A stored record, as much of it as a check needs. */
export type IndexedRecord = {
  number: number;
  entity: number;
  features: Features;
  constraints?: Constraints | undefined;
  id: string;
  /** The cleaned record, as JSON. */
  record: string;
};

/** The master data around some keys: enough to match against, and to show what matched. */
export interface Neighbourhood extends MasterView {
  idOf(record: number): string;
  /** The cleaned record, as JSON. */
  recordOf(record: number): string;
}

export function indexedRecordOf(view: Neighbourhood, number: number): IndexedRecord {
  return {
    number,
    entity: view.entityOf(number),
    features: view.featuresOf(number).slice(),
    constraints: view.constraintsOf(number),
    id: view.idOf(number),
    record: view.recordOf(number),
  };
}
