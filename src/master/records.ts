import { asc, getTableColumns, sql } from "drizzle-orm";
import { disclose, discloseMerged, discloseRecord } from "../access/disclosure.js";
import { type Actor, hasRole } from "../access/grant.js";
import type { Neighbourhood } from "../candidates/neighbourhood.js";
import type { Answers, FlatRecord, Prompt } from "../check/cleaned.js";
import { directionPrompt } from "../check/direction-prompt.js";
import type { Engine, Prepared } from "../check/engine.js";
import { ENTITY_PROMPT, entityPrompt } from "../check/master-prompts.js";
import { recordFault } from "../check/record-limits.js";
import type { CheckResult, Duplicate, StoreResult } from "../check/result.js";
import type { Collection } from "../collections/collection.js";
import { keysOf } from "../match/keys.js";
import { Problem } from "../problem.js";
import { inScope, numberOf } from "../store/columns.js";
import { isOutage } from "../store/outage.js";
import { metrics } from "../telemetry/metrics.js";
import { entityIdOf, storedIdOf } from "./ids.js";
import { idempotencyOf, recallReplies } from "./replies.js";
import { type Revision, selectById } from "./revision.js";
import { type StoreRequest, storeAll } from "./store-queue.js";
import { type RecordRow, records } from "./tables.js";

export type CheckInput = { record: FlatRecord; answers?: Answers; id?: string; system?: string; phonetic?: boolean };
export type StoreInput = CheckInput & { unattended?: boolean; observedAt?: string; entity?: string };
export type RecordView = { id: string; entityId: string; source: FlatRecord; record: FlatRecord };

const EXPORT_PAGE = 1000;

/** The source system of a key's records: the key's own, if it has one. */
export function systemOf(actor: Actor, named: string | undefined): string | undefined {
  if (actor.system !== undefined && named !== undefined && named !== actor.system) {
    throw new Problem("forbidden", `This key stores records only for the system ${actor.system}.`);
  }
  return actor.system ?? named;
}

/** Adds the optional prompts whose options show master data, unless they have been answered. */
function withAgentPrompts(result: CheckResult, engine: Engine, input: CheckInput, view: Neighbourhood): CheckResult {
  const direction = directionPrompt(input.record, result, engine, view);
  const entity = entityPrompt(result.duplicates as Duplicate[], engine.cleaner);
  if (!direction && !entity) return result;
  const isOpen = ({ id, options }: Prompt) => !options.some((option) => option.id === input.answers?.[id]);
  const open = [direction, entity].filter((prompt) => prompt !== undefined).filter(isOpen);
  return { ...result, prompts: [...result.prompts, ...open] };
}

async function checkPrepared(
  collection: Collection,
  actor: Actor,
  input: CheckInput,
  prepared: Prepared,
): Promise<CheckResult> {
  const { engine, index } = collection;
  // A public key's answer never depends on the master data, so it is not consulted at all.
  if (!hasRole(actor, "till")) return { ...prepared.cleaned, duplicates: [] };
  const id = input.id === undefined ? undefined : storedIdOf(input.id, systemOf(actor, input.system));
  try {
    const [edited] = id === undefined ? [] : await selectById(collection.database, collection.id, [id]);
    const view = await index.forCheck({ keys: keysOf(prepared.features) });
    const excludeEntity = edited && numberOf(edited.entityUid);
    const matched = engine.match(prepared, view, { excludeEntity, answers: input.answers });
    const shown = disclose(matched, engine.cleaner, actor);
    return hasRole(actor, "agent") ? withAgentPrompts(shown, engine, input, view) : shown;
  } catch (error) {
    if (!isOutage(error)) throw error;
    // The customer is still there, and cleaning needs no database.
    return { ...prepared.cleaned, duplicates: [], duplicatesUnavailable: true };
  }
}

export async function checkRecord(collection: Collection, actor: Actor, input: CheckInput): Promise<CheckResult> {
  const result = await checkPrepared(collection, actor, input, collection.engine.prepare(input.record, input));
  metrics.countCheck(collection.name, actor.id, result);
  return result;
}

function storeRequestOf(engine: Engine, actor: Actor, id: string, input: StoreInput): StoreRequest {
  const { record, answers, system, observedAt, entity } = input;
  const prepared = engine.prepare(record, input);
  const storable = engine.storable(record, input, prepared);
  const put = {
    id,
    storable,
    actor,
    reason: "store",
    system,
    observedAt: observedAt ? new Date(observedAt) : undefined,
    entity,
  };
  return { put, prepared, answers };
}

const isRefused = ({ prepared }: StoreRequest, { unattended }: StoreInput) =>
  !unattended && prepared.cleaned.verdict !== "accept";

function refusalOf(result: CheckResult): Problem {
  const invalid = Object.entries(result.fields).flatMap(([name, { status }]) => (status === "invalid" ? [name] : []));
  const open = result.prompts.flatMap(({ id, optional }) => (optional ? [] : [id]));
  const cause =
    invalid.length > 0
      ? `these fields are invalid: ${invalid.join(", ")}`
      : `these prompts are open: ${open.join(", ")}`;
  return new Problem("not-accepted", `Nothing was stored, because ${cause}.`, { result });
}

/** An agent's answer to the entity prompt stands for `entity`, if that prompt is still asked and still offers it. */
async function withChosenEntity(collection: Collection, actor: Actor, input: StoreInput): Promise<StoreInput> {
  const { [ENTITY_PROMPT]: chosen, ...answers } = input.answers ?? {};
  if (chosen === undefined) return input;
  const rest = { ...input, answers: Object.keys(answers).length > 0 ? answers : undefined };
  if (chosen === "keep" || input.entity !== undefined) return rest;
  const { prompts } = await checkPrepared(collection, actor, rest, collection.engine.prepare(input.record, rest));
  const offered = prompts.find(({ id }) => id === ENTITY_PROMPT)?.options ?? [];
  return offered.some(({ id }) => id === chosen) ? { ...rest, entity: chosen } : rest;
}

/** Checks and stores in one atomic step. */
export async function storeRecord(
  collection: Collection,
  actor: Actor,
  input: StoreInput,
  idempotencyKey?: string,
): Promise<StoreResult> {
  const system = systemOf(actor, input.system);
  const chosen = input.answers ? await withChosenEntity(collection, actor, input) : input;
  const request = storeRequestOf(collection.engine, actor, storedIdOf(input.id, system), { ...chosen, system });
  if (idempotencyKey !== undefined) request.idempotency = idempotencyOf(actor, collection.id, idempotencyKey, input);
  if (isRefused(request, input)) {
    // The first try may have succeeded under other rules or reference data.
    const { idempotency } = request;
    const earlier = idempotency && (await recallReplies(collection.database, [idempotency]))(idempotency);
    if (earlier instanceof Problem) throw earlier;
    if (earlier) return JSON.parse(earlier);
    const result = await checkPrepared(collection, actor, input, request.prepared);
    metrics.countCheck(collection.name, actor.id, result);
    throw refusalOf(result);
  }
  const result = await collection.stores.store(request);
  metrics.countCheck(collection.name, actor.id, result);
  return result;
}

const noSuchRecord = (id: string) => new Problem("not-found", `There is no record ${id}.`);
const etagOf = ({ revision }: RecordRow) => `"${revision}"`;

async function lockedRow(revision: Revision, id: string, ifMatch: string | undefined): Promise<RecordRow> {
  const row = (await revision.rowsById([id])).get(id);
  if (!row) throw noSuchRecord(id);
  const allowed = ifMatch?.split(",").map((tag) => tag.trim()) ?? ["*"];
  if (allowed.includes("*") || allowed.includes(etagOf(row))) return row;
  throw new Problem("precondition-failed", `The record has changed: its ETag is now ${etagOf(row)}.`);
}

/** Changes only the fields sent. */
export async function patchRecord(
  collection: Collection,
  actor: Actor,
  id: string,
  input: StoreInput,
  ifMatch?: string,
): Promise<StoreResult> {
  const result = await collection.write(async (revision) => {
    const { engine } = revision;
    const row = await lockedRow(revision, id, ifMatch);
    const options = JSON.parse(row.options ?? "{}");
    const stored = [JSON.parse(row.source), JSON.parse(row.record)];
    const shown = <Result extends CheckResult>(result: Result) => discloseMerged(result, stored, engine.cleaner, actor);
    const record = { ...stored[0], ...input.record };
    const fault = recordFault(record);
    if (fault) throw new Problem("too-large", `With these fields the record ${fault}.`);
    const answers = (options.answers ?? input.answers) && { ...options.answers, ...input.answers };
    const request = storeRequestOf(engine, actor, id, { ...options, ...input, record, answers });
    if (!isRefused(request, input)) {
      const [patched] = await storeAll(revision, [request]);
      return !patched || patched instanceof Problem ? patched : shown(patched);
    }
    const view = await revision.near({ keys: request.put.storable.keys });
    const refused = engine.match(request.prepared, view, { excludeEntity: numberOf(row.entityUid), answers });
    return refusalOf(shown(disclose(refused, engine.cleaner, actor)));
  });
  if (!result || result instanceof Problem) throw result;
  return result;
}

export function deleteRecord(collection: Collection, actor: Actor, id: string, ifMatch?: string): Promise<void> {
  return collection.write(async (revision) => {
    revision.remove(await lockedRow(revision, id, ifMatch), "deleted", { actor: actor.id, reason: "delete" });
    await revision.settle();
  });
}

/** A stored record as this key may read it. */
export function recordViewOf(
  row: Pick<RecordRow, "id" | "entityUid" | "source" | "record">,
  { cleaner }: Engine,
  actor: Actor,
): RecordView {
  const [source, record] = [JSON.parse(row.source), JSON.parse(row.record)];
  return {
    id: row.id,
    entityId: entityIdOf(numberOf(row.entityUid)),
    source: discloseRecord(source, cleaner, actor, [record]),
    record: discloseRecord(record, cleaner, actor, [source]),
  };
}

export async function readRecord(
  collection: Collection,
  actor: Actor,
  id: string,
): Promise<{ view: RecordView; etag: string }> {
  const [row] = await selectById(collection.database, collection.id, [id]);
  if (!row) throw noSuchRecord(id);
  return { view: recordViewOf(row, collection.engine, actor), etag: etagOf(row) };
}

/** Every record, oldest first, a page at a time. A record that is edited meanwhile appears once. */
export async function* pagesOfRecords(
  { database, id }: Pick<Collection, "database" | "id">,
  after = 0,
): AsyncGenerator<RecordRow[]> {
  for (let from = after; ; ) {
    const page = await database.copyOut(
      getTableColumns(records),
      sql`${records} where ${inScope(records.uid, id, from)} order by ${asc(records.uid)} limit ${EXPORT_PAGE}`,
    );
    const last = page.at(-1);
    if (!last) return;
    yield page;
    from = numberOf(last.uid);
  }
}
