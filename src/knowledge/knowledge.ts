import type { DateOrder } from "../fields/date/date-readings.js";
import type { FieldOutcome } from "../fields/outcome.js";
import type { StandardField } from "../fields/standard-fields.js";
import type { Consultation } from "./outside/consultation.js";

export type Domain = {
  name: string;
  /** The built-in rule set that runs first. `apply` then gets its output. */
  base?: StandardField;
  /** Also runs on an empty value, since a rule may require one. */
  apply(value: string, outside?: Consultation, fileOrder?: DateOrder): FieldOutcome;
  /** A domain of dates that sets no order of day and month takes that of the file. */
  readonly takesFileOrder?: boolean;
  /** Whether the value is among its values, synonyms, known mistakes or null equivalents. */
  lists(value: string): boolean;
  /** Whether a value that it does not list is new to it, or refused. */
  readonly listsValues: boolean;
};

/** Cleans a text as a field of that domain would be cleaned: by its `base`, and then by the domain. */
export type CleanValue = (domain: Domain, text: string) => FieldOutcome;

/** A published knowledge base, compiled into functions. */
export type Knowledge = {
  name: string;
  version: number;
  /** The domain or composite of that name. One named after a standard field refines that field. */
  domain(name: string): Domain | undefined;
  /** Domains that a record fails by lacking them altogether. */
  required: readonly Domain[];
  /** Runs joins and cross-domain rules over a record's values, by domain, and returns the outcomes that they add. */
  applyAcross?(values: ReadonlyMap<string, string>, clean: CleanValue): Map<string, FieldOutcome>;
  /** The domains that `applyAcross` may add to a record that has these. */
  derivableFrom(domains: Iterable<string>): string[];
};
