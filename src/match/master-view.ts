/** A record's match features, packed once so that scoring never parses. Only `match/` reads the bytes. */
export type Features = Uint8Array;

/** What outranks the model for one record. Other records are named by number. */
export type Constraints = {
  /** Two records that share a set other than 0 came from one duplicate-free import, and never join. */
  distinctSet: number;
  same: readonly number[];
  different: readonly number[];
};

/** The entity of a record that the resolver has yet to place. */
export const LOOSE = 0;

/**
 * The part of a collection that matching can see, read synchronously. Records and entities are numbered from 1.
 * With any record, a view holds every other record of its entity. The order of holders and members differs between
 * indexes, so no result may depend on it.
 */
export interface MasterView {
  /** Visits the records that hold a blocking key, until `visit` returns false. */
  eachHolder(key: number, visit: (record: number) => boolean): void;
  has(record: number): boolean;
  featuresOf(record: number): Features;
  entityOf(record: number): number;
  membersOf(entity: number): number[];
  constraintsOf(record: number): Constraints | undefined;
}
