import type { Neighbourhood } from "../candidates/neighbourhood.js";
import { compileKnowledge } from "../knowledge/compile.js";
import type { Findings, KeptFinding } from "../knowledge/outside/consultation.js";
import { entityIdOf } from "../master/ids.js";
import type { Comparison } from "../match/comparison.js";
import { findDuplicates } from "../match/duplicates.js";
import { featuresOf } from "../match/features.js";
import type { Identity } from "../match/identity.js";
import { keysOf } from "../match/keys.js";
import type { Features } from "../match/master-view.js";
import type { Model } from "../match/model.js";
import type { MatchPolicy } from "../match/policy.js";
import { createScorer, type Scorer } from "../match/scorer.js";
import { ReferenceIndex, type ReferenceSet } from "../reference/reference-index.js";
import type { Answers, Cleaned, FlatRecord } from "./cleaned.js";
import { type Cleaner, type CleanOptions, createCleaner } from "./cleaner.js";
import { chosenDirection, markAsAnswered } from "./direction-prompt.js";
import { type Cleaning, type Indexing, indexingOf } from "./indexing.js";
import { tellApartPrompt } from "./master-prompts.js";
import type { FullResult } from "./result.js";

/** All that an engine is made from. It can be posted to a worker thread, and is replaced, never changed. */
export type EngineSpec = {
  cleaning: Cleaning;
  generation: number;
  /** It lags behind `cleaning` while the next generation is being built. */
  indexing: Indexing;
  model: Model;
  modelVersion: number;
  reference: readonly ReferenceSet[];
  /** Only in a job whose domains have outside services. */
  findings?: Findings;
};

export type CheckOptions = Pick<CleanOptions, "answers" | "dateOrder" | "phonetic" | "kept">;

/** A record cleaned and ready to match. */
export type Prepared = { cleaned: Cleaned; identity: Identity; features: Features; kept?: KeptFinding[] };

/** A record ready to store: plain data that can be posted between threads. The first three are JSON text. */
export type Storable = {
  source: string;
  options: string | null;
  record: string;
  verdict: Cleaned["verdict"];
  generation: number;
  features: Features;
  keys: number[];
};

const cleanerOf = ({ settings, knowledge }: Cleaning) =>
  createCleaner({ ...settings, knowledge: compileKnowledge(knowledge) });

/** One collection's pure, synchronous path from a record to its result. Every interface runs through it. */
export class Engine {
  private static readonly bySpec = new WeakMap<EngineSpec, Engine>();

  readonly cleaner: Cleaner;
  readonly scorer: Scorer;
  readonly policy: MatchPolicy | undefined;
  readonly reference: ReferenceIndex;
  readonly isIndexCurrent: boolean;
  /** Cleans as the stored features were cleaned. */
  private readonly indexCleaner: Cleaner;

  static of(spec: EngineSpec): Engine {
    const engine = Engine.bySpec.get(spec) ?? new Engine(spec);
    Engine.bySpec.set(spec, engine);
    return engine;
  }

  private constructor(readonly spec: EngineSpec) {
    this.cleaner = cleanerOf(spec.cleaning);
    this.isIndexCurrent = indexingOf(spec.cleaning).fingerprint === spec.indexing.fingerprint;
    this.indexCleaner = this.isIndexCurrent ? this.cleaner : cleanerOf(spec.indexing);
    this.policy = spec.cleaning.knowledge.document.matching;
    this.scorer = createScorer(spec.model, this.policy);
    this.reference = new ReferenceIndex(spec.reference);
  }

  prepare(typed: FlatRecord, { answers, dateOrder, phonetic, kept }: CheckOptions = {}): Prepared {
    const options = { answers, dateOrder, phonetic, kept, reference: this.reference, findings: this.spec.findings };
    const direction = answers && chosenDirection(typed, this, answers);
    const record = direction ? { ...typed, ...direction } : typed;
    const { cleaned, identity: current, decisive } = this.cleaner.clean(record, options);
    const identity = this.isIndexCurrent ? current : this.indexCleaner.clean(record, options).identity;
    if (direction) markAsAnswered(cleaned, typed, direction);
    return { cleaned, identity, features: featuresOf(identity, this.spec.indexing.settings.kind), kept: decisive };
  }

  /** Completes a check against the master data around the record's keys. */
  match(
    { cleaned, features }: Pick<Prepared, "cleaned" | "features">,
    view: Neighbourhood,
    { excludeEntity, answers }: { excludeEntity?: number; answers?: Answers } = {},
  ): FullResult {
    const found = findDuplicates(view, this.scorer, features, { excludeEntity });
    const duplicates = found.duplicates.map(({ record, entity, decision, probability, weight, prior, evidence }) => ({
      entityId: entityIdOf(entity),
      recordId: view.idOf(record),
      decision: decision === "match" ? ("match" as const) : ("possible" as const),
      probability,
      weight,
      prior,
      evidence,
      record: JSON.parse(view.recordOf(record)),
    }));
    const prompt = found.tellApart && tellApartPrompt(found.tellApart, cleaned.record, this.cleaner, answers);
    return { ...cleaned, prompts: prompt ? [...cleaned.prompts, prompt] : cleaned.prompts, duplicates };
  }

  compare(a: FlatRecord, b: FlatRecord): Comparison {
    return this.scorer.explain(this.prepare(a).features, this.prepare(b).features);
  }

  storable(record: FlatRecord, options: CheckOptions = {}, prepared = this.prepare(record, options)): Storable {
    const { answers, dateOrder } = options;
    const { kept } = prepared;
    return {
      source: JSON.stringify(record),
      options: answers || dateOrder || kept ? JSON.stringify({ answers, dateOrder, kept }) : null,
      record: JSON.stringify(prepared.cleaned.record),
      verdict: prepared.cleaned.verdict,
      generation: this.spec.generation,
      features: prepared.features,
      keys: keysOf(prepared.features),
    };
  }

  /** Cleans a stored record again from what was received. */
  storableAgain({ source, options }: Pick<Storable, "source" | "options">): Storable {
    return this.storable(JSON.parse(source), JSON.parse(options ?? "{}"));
  }
}
