import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import postgres from "postgres";
import { logFailure } from "../telemetry/log.js";
import { type Connection, DATE_TYPE_IDS, type Driver, PLANNER_SETTINGS } from "./driver.js";

const INT8_TYPE_ID = 20;
const TIMESTAMPTZ_TYPE_ID = 1184;
const CONNECT_TIMEOUT_S = 5;

function connectionOf(sql: Pick<postgres.Sql, "unsafe">): Connection {
  return {
    async query(text, params, rowMode) {
      const query = sql.unsafe(text, params as postgres.ParameterOrJSON<never>[], { prepare: true });
      return rowMode === "array" ? query.values() : query;
    },
    async copyIn(target, bytes) {
      await pipeline([bytes], await sql.unsafe(`copy ${target} from stdin (format binary)`).writable());
    },
    async copyOut(select) {
      return buffer(await sql.unsafe(`copy (${select}) to stdout (format binary)`).readable());
    },
  };
}

export function openPostgres(url: string): Driver {
  const self = randomUUID();
  const sql = postgres(url, {
    connect_timeout: CONNECT_TIMEOUT_S,
    // The default waits up to 20 s between attempts, and requests would wait with it.
    backoff: () => 0.1,
    onnotice: () => undefined,
    connection: { application_name: "dq-firewall", ...PLANNER_SETTINGS },
    types: {
      int8: { to: INT8_TYPE_ID, from: [INT8_TYPE_ID], serialize: String, parse: Number },
      date: { to: TIMESTAMPTZ_TYPE_ID, from: DATE_TYPE_IDS, serialize: String, parse: String },
    },
  });
  return {
    ...connectionOf(sql),
    isShared: true,
    transaction: async (work) => (await sql.begin(async (tx) => ({ result: await work(connectionOf(tx)) }))).result,
    async notify(topic) {
      await sql.notify(topic, self).catch((error) => logFailure("Other replicas were not notified", error));
    },
    async listen(topic, changed) {
      await sql.listen(topic, (sender) => sender === self || changed(), changed);
    },
    close: () => sql.end({ timeout: CONNECT_TIMEOUT_S }),
  };
}
