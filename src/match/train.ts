import { FAMILY, GIVEN } from "./compare/names.js";
import { ORGANIZATION } from "./compare/organizations.js";
import { weightOf } from "./comparison.js";
import type { CollectionKind } from "./identity.js";
import type { Features, MasterView } from "./master-view.js";
import { builtInModel, type Model } from "./model.js";
import type { MatchPolicy } from "./policy.js";
import { resolve } from "./resolve.js";
import type { Records } from "./resolving/links.js";
import { createScorer, type Scorer } from "./scorer.js";
import { chooseColumns } from "./training/choose-columns.js";
import { countValues } from "./training/count-values.js";
import { countUnrelated, expect, maximize } from "./training/estimate.js";
import { surveyHouseholds } from "./training/households.js";
import type { LevelCounts } from "./training/level-counts.js";
import { sampleView } from "./training/loose-view.js";
import { type Probe, probesOf } from "./training/probes.js";
import { sampleOf, seeded, shuffled } from "./training/random.js";

/** `model` is always the best to use: where no weights were fitted, it may still know which values are common. */
export type Training = { model: Model; fitted: boolean; note: string };

const SEED = 1;
const LEAST_RECORDS = 50;
const LEAST_DUPLICATED = 20;
const MOST_COUNTED = 20_000;
const MOST_PROBES = 2500;
const MOST_RANDOM_PAIRS = 20_000;
const RANDOM_PAIRS_PER_RECORD = 30;
const PASSES = 3;
/** A small collection is cheap to resolve again, and its counts gain most from it. */
const SMALL = { records: 10_000, rounds: 3 };
/** However clean the collection, the next record may well be a customer who returns. */
const LEAST_RETURNING_SHARE = 0.1;
const MOST_PRIOR = -7;
const MOST_LINKING_BONUS = 6;
const EVEN = 0.5;

/** The chance that a record has an earlier duplicate, spread over the entities that it could be in. */
function priorOf(records: number, entitiesPerRecord: number): number {
  const returning = Math.max(LEAST_RETURNING_SHARE, 1 - entitiesPerRecord);
  return Math.min(MOST_PRIOR, weightOf(returning / Math.max(1, records * entitiesPerRecord)));
}

/** Unless two records are linked, both go without a partner: that is unlikely where nearly all have one. */
const linkingBonusOf = (partnered: number) => Math.min(MOST_LINKING_BONUS, -2 * Math.log2(1 - partnered));

/** EM has found some other likeness, such as colleagues', if its duplicates mostly differ in name. */
const isImplausible = ({ weights }: Model) =>
  [FAMILY, GIVEN, ORGANIZATION].some(({ name }) => (weights[name]?.different?.m ?? 0) > EVEN);

class Trainer {
  model: Model;
  duplicated = 0;
  readonly probes: Probe[];
  private readonly random = seeded(SEED);
  private readonly sample: number[];
  private readonly sampled: MasterView;
  private readonly policy: MatchPolicy;

  constructor(
    private readonly view: MasterView,
    private readonly records: Records,
    kind: CollectionKind,
    { ignore, unknownColumns }: MatchPolicy,
  ) {
    // Rules and cut-offs are the user's choices about decisions, and no evidence about the data.
    this.policy = { ignore, unknownColumns, match: EVEN, possible: EVEN };
    this.sample = sampleOf(records, MOST_COUNTED, this.random);
    this.sampled = sampleView(view, this.sample);
    this.probes = probesOf(view, shuffled(this.sample, this.random).slice(0, MOST_PROBES));
    this.model = { ...builtInModel(kind), prior: priorOf(records.length, EVEN) };
  }

  private get scorer(): Scorer {
    return createScorer(this.model, this.policy);
  }

  private get isLinking(): boolean {
    return this.probes.every(({ candidates }) => candidates.every(({ distinctSet }) => distinctSet !== 0));
  }

  private update(changes: Partial<Model>): void {
    this.model = { ...this.model, ...changes };
  }

  fit(): void {
    const columns = chooseColumns(this.probes.map(({ features }) => features));
    // Among products or papers, look-alikes shade into duplicates. Unless one-to-one linking keeps EM honest, it would
    // drift toward them, so the built-in weights pick the duplicates, once.
    const isAnchored = this.model.kind === "generic" && !this.isLinking;
    const rounds = this.records.length <= SMALL.records && !isAnchored ? SMALL.rounds : 1;
    // Generic records have little but their words, which cannot be weighed until the common ones are known.
    if (this.model.kind === "generic")
      this.update({
        frequencies: countValues(
          this.sample.map((record) => [this.view.featuresOf(record)]),
          [],
        ),
      });
    for (let round = 0; round < rounds; round += 1) {
      const entities = this.provisionalEntities();
      this.update({ columns });
      this.update({ frequencies: countValues(entities, this.scorer.fields) });
      const pairs = Math.min(MOST_RANDOM_PAIRS, RANDOM_PAIRS_PER_RECORD * this.sample.length);
      const { counts, overlaps } = countUnrelated(this.scorer, entities, pairs, this.random);
      if (round === 0 && !isAnchored) this.update({ weights: maximize(this.scorer.fields, counts) });
      if (this.model.kind === "person") this.update(surveyHouseholds(this.scorer, this.probes));
      this.update({ overlaps });
      this.maximizeLikelihood(counts, isAnchored ? 1 : PASSES);
    }
  }

  /** Values are counted by entity, so the sample is first resolved with the model so far. */
  private provisionalEntities(): Features[][] {
    const { groups } = resolve(this.sampled, this.scorer, this.sample);
    return groups.map(({ records }) => records.map((record) => this.view.featuresOf(record)));
  }

  private maximizeLikelihood(unrelated: LevelCounts, passes: number): void {
    const probes = this.probes.map((probe) => ({ ...probe }));
    for (let pass = 0; pass < passes; pass += 1) {
      const { scorer } = this;
      const { counts, duplicated, entitiesPerRecord } = expect(scorer, probes);
      this.duplicated = duplicated;
      this.update({
        linkingBonus: this.isLinking ? linkingBonusOf(duplicated / probes.length) : 0,
        prior: priorOf(this.records.length, entitiesPerRecord),
        weights: maximize(scorer.fields, unrelated, counts),
      });
    }
  }
}

/** Fits a model without labels, in a time that does not grow with the collection. The same records give the same model. */
export function train(view: MasterView, records: Records, kind: CollectionKind, policy: MatchPolicy = {}): Training {
  if (records.length < LEAST_RECORDS) {
    const note = `Too few records to learn from (${records.length} of ${LEAST_RECORDS}): the built-in weights stay.`;
    return { model: builtInModel(kind), fitted: false, note };
  }
  const trainer = new Trainer(view, records, kind, policy);
  trainer.fit();
  const { model, duplicated, probes } = trainer;
  if (isImplausible(model)) {
    const note =
      "The fit was rejected, as most of the duplicates that it found have different names: the built-in weights stay.";
    return { model: { ...builtInModel(kind), frequencies: model.frequencies }, fitted: false, note };
  }
  if (duplicated < LEAST_DUPLICATED) {
    const note =
      "Too few duplicates to learn from: the weights stay close to the built-in ones, and common values count for less.";
    return { model, fitted: false, note };
  }
  const note = `Fitted on ${probes.length} of ${records.length} records, of which about ${Math.round(duplicated)} have a duplicate.`;
  const caveat = ` Given names proved ${model.givenNames}, so records with one birth date may match under different ones.`;
  return { model, fitted: true, note: model.givenNames === "reliable" ? note : note + caveat };
}
