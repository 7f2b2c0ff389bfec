import { disclose } from "../access/disclosure.js";
import type { Answers } from "../check/cleaned.js";
import type { Prepared } from "../check/engine.js";
import type { StoreResult } from "../check/result.js";
import { Problem } from "../problem.js";
import { Grouper } from "../threads/grouper.js";
import { matchStored } from "./duplicates-at-store.js";
import { entityNumberOf } from "./ids.js";
import { type Idempotency, keepReplies, type Reply, recallReplies } from "./replies.js";
import type { Revision } from "./revision.js";
import { type Put, type PutResult, type StoredRecords, storeRecords } from "./store-records.js";

export type StoreRequest = { put: Put; prepared: Prepared; answers?: Answers; idempotency?: Idempotency };

const MOST_STORES_PER_COMMIT = 128;
/** Past this, a caller is better served by a quick refusal than by a place in the queue. */
const MOST_WAITING = 5000;

function resultOf(
  { engine }: Revision,
  { put, prepared, answers }: StoreRequest,
  { view }: StoredRecords,
  result: PutResult,
) {
  const features =
    view.has(result.number) && put.storable.generation !== engine.spec.generation
      ? view.featuresOf(result.number)
      : prepared.features;
  const full = matchStored(engine, { cleaned: prepared.cleaned, features }, view, result, answers);
  return { full, shown: { ...disclose(full, engine.cleaner, put.actor), stored: result.stored } };
}

/** Stores the requests that are not retries, and answers every one. */
export async function storeAll(revision: Revision, requests: StoreRequest[]): Promise<(StoreResult | Problem)[]> {
  const recall = await recallReplies(
    revision.session,
    requests.flatMap(({ idempotency }) => idempotency ?? []),
  );
  const answers = new Map<StoreRequest, StoreResult | Problem>();
  const fresh = requests.filter((request) => {
    const earlier = request.idempotency && recall(request.idempotency);
    if (earlier) answers.set(request, earlier instanceof Problem ? earlier : JSON.parse(earlier));
    return !earlier;
  });

  const stored = await storeRecords(
    revision,
    fresh.map(({ put }) => put),
    { withCandidates: true },
  );
  const replies: Reply[] = [];
  for (const [i, request] of fresh.entries()) {
    const result = stored.results[i];
    if (!result || result instanceof Problem) {
      if (result) answers.set(request, result);
      continue;
    }
    const { full, shown } = resultOf(revision, request, stored, result);
    answers.set(request, shown);
    // An erased person's values are not kept, and a retry is suppressed all the same.
    if (!request.idempotency || result.stored.outcome === "suppressed") continue;
    const entities = full.duplicates.map(({ entityId }) => entityNumberOf(entityId) ?? 0);
    const recordNumbers = [result.number, ...entities.flatMap((entity) => stored.view.membersOf(entity))];
    replies.push({ ...request.idempotency, reply: JSON.stringify(shown), recordNumbers });
  }
  await keepReplies(revision.session, revision.head.id, replies);
  return requests.flatMap((request) => answers.get(request) ?? []);
}

/** What two stores cannot share in one commit. A finding is checked only against decisions that are committed. */
function claimsOf({ put: { id, entity }, idempotency }: StoreRequest): string[] {
  const claims = [`id ${id}`];
  if (idempotency) claims.push(idempotency.slot);
  if (entity !== undefined && entity !== "new") claims.push(`entity ${entity}`);
  return claims;
}

/** Single stores wait here, so that those that arrive together share one commit. */
export class StoreQueue {
  private readonly grouper: Grouper<StoreRequest, StoreResult | Problem>;

  constructor(write: <Result>(work: (revision: Revision) => Promise<Result>) => Promise<Result>) {
    this.grouper = new Grouper({
      run: (requests) => write((revision) => storeAll(revision, requests)),
      mostItems: MOST_STORES_PER_COMMIT,
      lanes: 1,
      claimsOf,
    });
  }

  get backlog(): number {
    return this.grouper.backlog;
  }

  async store(request: StoreRequest): Promise<StoreResult> {
    if (this.backlog >= MOST_WAITING) throw new Problem("unavailable", "Too many writes are waiting. Try again.");
    const result = await this.grouper.add(request);
    if (result instanceof Problem) throw result;
    return result;
  }
}
