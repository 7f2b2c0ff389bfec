import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type KeyOf, keyFor, tidy } from "./comparison-key.js";
import { type DomainDefinition, type DomainValue, MAX_VALUES } from "./document.js";
import { Speller, type Spelling } from "./spelling/speller.js";
import { formatAsType } from "./value-types.js";

export type KnownValue = {
  spelling: string;
  kind: "correct" | "synonym" | "error" | "invalid";
  /** The value to use in its place, or null where there is none. */
  leading: string | null;
};

/** Far more than any chain of knowledge bases makes; it only stops a circle. */
const MAX_HOPS = 20;

/** A domain's values, synonyms and known mistakes. Of two entries for one spelling, the later holds. */
export class KnownValues {
  private readonly byKey = new Map<string, KnownValue>();
  private speller?: Speller<string | null>;
  /** A list of nothing but mistakes does not make every other value new. */
  readonly listsCorrectValues: boolean;

  constructor(
    values: readonly DomainValue[],
    private readonly keyOf: KeyOf,
  ) {
    for (const { value, type, correctTo, synonyms = [] } of values) {
      const kind = type ?? (correctTo === undefined ? "correct" : "error");
      const leading = kind === "correct" ? value : (correctTo ?? null);
      for (const synonym of synonyms) {
        this.byKey.set(keyOf(synonym), { spelling: synonym, kind: kind === "correct" ? "synonym" : kind, leading });
      }
      this.byKey.set(keyOf(value), { spelling: value, kind, leading });
    }
    for (const known of this.byKey.values()) this.settle(known);
    this.listsCorrectValues = values.some(({ value }) => this.find(value)?.kind === "correct");
  }

  find(text: string): KnownValue | undefined {
    return this.byKey.size === 0 ? undefined : this.byKey.get(this.keyOf(text));
  }

  /** The index is built by the first value that needs it, so threads that meet none never pay for it. */
  spell(text: string, minConfidence: number): Spelling<string | null> {
    this.speller ??= new Speller(Array.from(this.byKey.values(), ({ spelling, leading }) => [spelling, leading]));
    return this.speller.check(text, minConfidence);
  }

  /** Follows a leading value that a later entry made a synonym or a mistake in its turn. */
  private settle(known: KnownValue): void {
    for (let hop = 0; hop < MAX_HOPS && known.kind !== "correct" && known.leading !== null; hop += 1) {
      const next = this.byKey.get(this.keyOf(known.leading));
      if (!next) {
        this.byKey.set(this.keyOf(known.leading), { spelling: known.leading, kind: "correct", leading: known.leading });
        return;
      }
      known.leading = next.leading;
      if (next.kind === "correct") return;
    }
  }
}

/** Two spellings with one key are one value. In a typed domain 007 is 7, and 1 May 2020 is 2020-05-01. */
export function valueKeyFor(definition: DomainDefinition): (text: string) => string {
  const keyOf = keyFor(definition);
  if ((definition.type ?? "string") === "string") return keyOf;
  return (text) => {
    const formatted = formatAsType(tidy(text), definition);
    return typeof formatted === "string" ? formatted : keyOf(text);
  };
}

/** Fewer values are indexed again in no time. */
const MIN_VALUES_SHARED = 1000;
const recent = new LRUCache<string, KnownValues>({ maxSize: MAX_VALUES });

/** Drafts and versions in which a large domain is the same share its indexes. */
export function knownValuesOf(definition: DomainDefinition): KnownValues {
  const { values = [] } = definition;
  const index = () => new KnownValues(values, valueKeyFor(definition));
  if (values.length < MIN_VALUES_SHARED) return index();
  const fingerprint = hash("sha256", JSON.stringify(definition));
  const known = recent.get(fingerprint) ?? index();
  recent.set(fingerprint, known, { size: values.length });
  return known;
}
