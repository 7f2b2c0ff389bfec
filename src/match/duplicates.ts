import type { StandardField } from "../fields/standard-fields.js";
import type { Comparison } from "./comparison.js";
import { keysOf } from "./keys.js";
import type { Features, MasterView } from "./master-view.js";
import { nominate } from "./nominate.js";
import { Profile } from "./profile.js";
import { type Barrier, Clusters } from "./resolving/clusters.js";
import type { Scorer } from "./scorer.js";

export type Duplicate = Comparison & { record: number; entity: number };
export type Duplicates = { duplicates: Duplicate[]; tellApart?: StandardField };

type Candidate = { record: number; entity: number; weight: number };

const MOST_DUPLICATES = 10;
/** Stands for the record being checked, which has no number. */
const ARRIVING = 0;
const TOO_WEAK_TO_BRIDGE: Barrier = { field: "entity", lead: 0 };
const [arriving, stored] = [new Profile(), new Profile()];

const strongestFirst = (a: Candidate, b: Candidate) => b.weight - a.weight || a.record - b.record;

function bestOfEachEntity(view: MasterView, scorer: Scorer, features: Features, excludeEntity?: number): Candidate[] {
  const best: Candidate[] = [];
  scorer.hold(features);
  for (const record of nominate(view, keysOf(features))) {
    const entity = view.entityOf(record);
    if (entity === excludeEntity) continue;
    const weight = scorer.weigh(view.featuresOf(record), scorer.possibleWeight);
    if (weight >= scorer.possibleWeight) best.push({ record, entity, weight });
  }
  const entities = new Set<number>();
  return best
    .sort(strongestFirst)
    .filter(({ entity }) => entities.size < MOST_DUPLICATES && !entities.has(entity) && entities.add(entity));
}

/** Of the fields that an entity has and the record lacks, the one that parts relatives, or else weighs most. */
function fieldToAsk(view: MasterView, scorer: Scorer, features: Features, entity: number, parting?: StandardField) {
  arriving.load(features);
  const members = view.membersOf(entity);
  const askable = scorer.fields.filter(
    ({ ask, has }) => ask && !has(arriving) && members.some((member) => has(stored.load(view.featuresOf(member)))),
  );
  const asks = askable.map(({ ask }) => ask);
  return [parting, ...BEST_TO_ASK].find((field) => field && asks.includes(field));
}

/** Personal before shared with a household, and easy to give before sensitive. */
const BEST_TO_ASK: StandardField[] = [
  "firstName",
  "lastName",
  "birthDate",
  "email",
  "organization",
  "phone",
  "address",
  "postalCode",
  "suffix",
  "middleName",
  "taxId",
];

/** The entities that a record may belong to, best first, decided as storing it would decide. */
export function findDuplicates(
  view: MasterView,
  scorer: Scorer,
  features: Features,
  options: { excludeEntity?: number } = {},
): Duplicates {
  const candidates = bestOfEachEntity(view, scorer, features, options.excludeEntity);
  if (candidates.length === 0) return { duplicates: [] };
  const clusters = new Clusters(view, scorer);
  const featuresOf = (record: number) => (record === ARRIVING ? features : view.featuresOf(record));
  const matching = candidates.filter(({ weight }) => weight >= scorer.matchWeight);
  const conflicts = matching.map(({ record }) =>
    scorer.entityConflicts.between([ARRIVING], clusters.of(record).witnesses, featuresOf),
  );
  const fitting = matching.filter((_, i) => !conflicts[i]);

  const barrierToRival = ({ record, weight }: Candidate): Barrier | undefined => {
    const own = clusters.of(record);
    let isOutranked = true;
    for (const rival of fitting) {
      if (rival.record === record) {
        isOutranked = false;
        continue;
      }
      const barrier = clusters.barrierBetween(clusters.of(rival.record), own);
      if (barrier && (isOutranked || weight - rival.weight < barrier.lead)) return barrier;
      if (isOutranked && weight < clusters.weightToMerge(clusters.of(rival.record), own)) return TOO_WEAK_TO_BRIDGE;
    }
    return undefined;
  };

  let parting: StandardField | undefined;
  const duplicates = candidates.map((candidate, i): Duplicate => {
    const barrier = fitting.includes(candidate) ? barrierToRival(candidate) : undefined;
    const conflict = conflicts[i];
    parting ??= barrier?.ask;
    const holdBack = conflict
      ? { field: conflict.field.name, level: "conflict" }
      : barrier && { field: barrier.field, level: "fits_another_entity" };
    const { decision, probability, weight, prior, evidence } = scorer.explain(
      features,
      view.featuresOf(candidate.record),
      holdBack,
    );
    return { decision, probability, weight, prior, evidence, record: candidate.record, entity: candidate.entity };
  });
  const [best] = duplicates.sort((a, b) => b.weight - a.weight);
  if (best?.decision !== "possible") return { duplicates };
  return { duplicates, tellApart: fieldToAsk(view, scorer, features, best.entity, parting) };
}
