import { weightOf } from "./comparison.js";
import type { CollectionKind } from "./identity.js";
import type { Features, MasterView } from "./master-view.js";
import { builtInModel, type Model } from "./model.js";
import { Pairing } from "./pairing.js";
import type { MatchPolicy } from "./policy.js";
import { resolve } from "./resolve.js";
import { createScorer, fieldsOf } from "./scorer.js";
import { chooseColumns } from "./training/choose-columns.js";
import { countValues } from "./training/count-values.js";
import { countUnrelated, expect, maximize, type Probe } from "./training/estimate.js";
import { surveyHouseholds } from "./training/households.js";
import { looseView, sampleView } from "./training/loose-view.js";
import { sampleOf, seeded } from "./training/random.js";

/** `model` is always the best to use: where no weights were fitted, it may still know which values are common. */
export type Training = { model: Model; fitted: boolean; note: string };

const SEED = 1;
const LEAST_RECORDS = 50;
const LEAST_DUPLICATED = 20;
const MOST_COUNTED = 20_000;
const MOST_PROBES = 2500;
const MOST_CANDIDATES = 40_000;
const RANDOM_PAIRS = 20_000;
const PASSES = 5;
/** However clean the collection, the next record may well be a customer who returns. */
const LEAST_RETURNING_SHARE = 0.1;
const MOST_PRIOR = -7;

function probesOf(view: MasterView, records: readonly number[]): Probe[] {
  const pairing = new Pairing(looseView(view));
  const probes: Probe[] = [];
  let candidateCount = 0;
  for (const record of records) {
    const { distinctSet = 0, same = [], different = [] } = view.constraintsOf(record) ?? {};
    const candidates = [...new Set([...pairing.candidatesOf(record), ...same])]
      .filter((other) => view.has(other) && !different.includes(other))
      .filter((other) => distinctSet === 0 || view.constraintsOf(other)?.distinctSet !== distinctSet)
      .sort((a, b) => a - b)
      .map((other) => ({
        features: view.featuresOf(other),
        distinctSet: view.constraintsOf(other)?.distinctSet ?? 0,
        known: same.includes(other) ? 1 : undefined,
      }));
    probes.push({ features: view.featuresOf(record), candidates });
    candidateCount += candidates.length;
    if (candidateCount > MOST_CANDIDATES * 3) break;
  }
  return probes;
}

/** The chance that a record has an earlier duplicate, spread over the entities that it could be in. */
function priorOf(records: number, entitiesPerRecord: number): number {
  const returning = Math.max(LEAST_RETURNING_SHARE, 1 - entitiesPerRecord);
  return Math.min(MOST_PRIOR, weightOf(returning / Math.max(1, records * entitiesPerRecord)));
}

/** Fits a model without labels. The same records give the same model. */
export function train(
  view: MasterView,
  records: Int32Array | readonly number[],
  kind: CollectionKind,
  policy: MatchPolicy = {},
): Training {
  let model = builtInModel(kind);
  if (records.length < LEAST_RECORDS) {
    return {
      model,
      fitted: false,
      note: `Too few records to learn from (${records.length} of ${LEAST_RECORDS}): the built-in weights stay.`,
    };
  }
  const { ignore, unknownColumns } = policy;
  const random = seeded(SEED);
  const sample = sampleOf(records, MOST_COUNTED, random);
  const sampled = sampleView(view, sample);
  const probed = sampleOf(sample, MOST_PROBES, random)
    .map((record) => ({ record, order: random(2 ** 30) }))
    .sort((a, b) => a.order - b.order)
    .map(({ record }) => record);
  const allProbes = probesOf(view, probed);
  const columns = chooseColumns(probed.map((record) => view.featuresOf(record)));
  const fields = fieldsOf({ ...model, columns }, { ignore, unknownColumns });
  const scorerOf = (current: Model) => createScorer(current, { ignore, unknownColumns, match: 0.5, possible: 0.5 });
  model = { ...model, prior: priorOf(records.length, 0.5) };
  let duplicated = 0;
  for (let round = 0; round < (records.length > 10_000 ? 1 : 3); round += 1) {
    const entities: Features[][] = resolve(sampled, scorerOf(model), sample).groups.map((group) =>
      group.records.map((record) => view.featuresOf(record)),
    );
    model = { ...model, columns, frequencies: countValues(entities, fields) };
    const unrelated = countUnrelated(scorerOf(model), entities, RANDOM_PAIRS, random);
    if (round === 0)
      model = {
        ...model,
        prior: priorOf(records.length, entities.length / sample.length),
        weights: maximize(fields, unrelated),
      };
    if (kind === "person") model = { ...model, ...surveyHouseholds(scorerOf(model), allProbes) };
    const probes = allProbes.map((probe) => ({ ...probe }));
    for (let pass = 0; pass < PASSES; pass += 1) {
      const expectation = expect(scorerOf(model), probes);
      duplicated = expectation.duplicated;
      model = {
        ...model,
        prior: priorOf(records.length, expectation.entitiesPerRecord),

        weights: maximize(fields, unrelated, expectation.counts),
      };
    }
  }
  if (duplicated < LEAST_DUPLICATED) {
    return {
      model,
      fitted: false,
      note: "Too few duplicates to learn from: the weights stay close to the built-in ones, and common values count for less.",
    };
  }
  return {
    model,
    fitted: true,
    note: `Fitted on ${allProbes.length} of ${records.length} records, of which about ${Math.round(duplicated)} have a duplicate.`,
  };
}
