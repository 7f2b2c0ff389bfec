import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { Problem } from "../problem.js";
import { log, logFailure } from "../telemetry/log.js";
import { type Connection, DATE_TYPE_IDS, type Driver, PLANNER_SETTINGS } from "./driver.js";
import { Heartbeat } from "./heartbeat.js";
import { databaseAway } from "./outage.js";

const INT8_TYPE_ID = 20;
const TIMESTAMPTZ_TYPE_ID = 1184;
const CONNECT_TIMEOUT_S = 5;
const COPY_RETRY_MS = 5;

const SESSION_SETTINGS = {
  ...PLANNER_SETTINGS,
  application_name: "dq-firewall",
  // A writer must see what was committed while it waited for the lock, whatever the server's default.
  default_transaction_isolation: "read committed",
  // A replica that vanishes in mid-write would otherwise hold its collection's lock for two hours.
  tcp_keepalives_idle: 10,
  tcp_keepalives_interval: 5,
  tcp_keepalives_count: 3,
} as const;

/** It is never retired, so it keeps its place on a server that has run out of connections. */
const WATCH = { max: 1, max_lifetime: null };

type Queries = Pick<postgres.Sql, "unsafe">;

function connect(url: string, options = {}) {
  return postgres(url, {
    ...options,
    connect_timeout: CONNECT_TIMEOUT_S,
    // The default waits up to 20 s between attempts, and requests would wait with it.
    backoff: () => 0.1,
    onnotice: () => undefined,
    connection: SESSION_SETTINGS,
    types: {
      int8: { to: INT8_TYPE_ID, from: [INT8_TYPE_ID], serialize: String, parse: Number },
      date: { to: TIMESTAMPTZ_TYPE_ID, from: DATE_TYPE_IDS, serialize: String, parse: String },
    },
  });
}

/** While every connection is copying, postgres.js refuses a query unsent instead of queueing it. */
async function afterCopies<Result>(send: () => PromiseLike<Result>): Promise<Result> {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if ((error as { code?: string }).code !== "COPY_IN_PROGRESS") throw error;
      await sleep(COPY_RETRY_MS);
    }
  }
}

function connectionOf(current: () => Queries): Connection {
  return {
    query: (text, params, rowMode) =>
      afterCopies<unknown[]>(() => {
        const query = current().unsafe(text, params as postgres.ParameterOrJSON<never>[], { prepare: true });
        return rowMode === "array" ? query.values() : query;
      }),
    async copyIn(target, bytes) {
      const text = `copy ${target} from stdin (format binary)`;
      await pipeline([bytes], await afterCopies(() => current().unsafe(text).writable()));
    },
    async copyOut(select) {
      const text = `copy (${select}) to stdout (format binary)`;
      return buffer(await afterCopies(() => current().unsafe(text).readable()));
    },
  };
}

/** The connections, which are dropped and made anew whenever the server goes silent. */
class Link {
  private pool: postgres.Sql;
  /** A connection of its own, so that a busy pool is not taken for a silent server. */
  private watch: postgres.Sql;
  private readonly heartbeat = new Heartbeat({
    ping: () => this.ping(),
    onAnswer: () => this.listenAgain(),
    onSilence: () => this.replace(),
  });
  private readonly topics = new Map<(sender?: string) => void, string>();
  private isDeaf = false;

  constructor(private readonly url: string) {
    this.pool = connect(url);
    this.watch = connect(url, WATCH);
  }

  /** Refuses at once while the server is silent. */
  get sql(): postgres.Sql {
    if (this.heartbeat.isSilent) throw databaseAway();
    return this.pool;
  }

  /** `heard` is also called, with no sender, each time that listening starts. */
  async listen(topic: string, heard: (sender?: string) => void): Promise<void> {
    this.topics.set(heard, topic);
    await this.pool.listen(topic, heard, heard);
  }

  async ping(): Promise<void> {
    await this.watch`select 1`;
  }

  async close(): Promise<void> {
    this.heartbeat.stop();
    await Promise.all([this.watch.end({ timeout: 0 }), this.pool.end({ timeout: CONNECT_TIMEOUT_S })]);
  }

  private async listenAgain(): Promise<void> {
    if (!this.isDeaf) return;
    await Promise.all([...this.topics].map(([heard, topic]) => this.listen(topic, heard)));
    this.isDeaf = false;
    log.info("PostgreSQL answers again");
  }

  private replace(): void {
    if (!this.isDeaf) log.error("PostgreSQL has stopped answering");
    this.isDeaf = true;
    for (const old of [this.pool, this.watch]) void old.end({ timeout: 0 });
    this.pool = connect(this.url);
    this.watch = connect(this.url, WATCH);
  }
}

export async function openPostgres(url: string): Promise<Driver> {
  const self = randomUUID();
  const link = new Link(url);
  await link.ping().catch(async ({ message, code }) => {
    await link.close();
    throw new Problem("unavailable", `Cannot use the PostgreSQL that DATABASE_URL names: ${message || code}.`);
  });
  const pooled = connectionOf(() => link.sql);
  return {
    ...pooled,
    isShared: true,
    async transaction(work) {
      // Wrapped, since postgres.js would await the items of an array.
      return (await link.sql.begin(async (tx) => ({ result: await work(connectionOf(() => tx)) }))).result;
    },
    async notify(topic) {
      await pooled
        .query("select pg_notify($1, $2)", [topic, self], "array")
        .catch((error) => logFailure("Other replicas were not notified", error));
    },
    listen: (topic, changed) => link.listen(topic, (sender) => sender === self || changed()),
    close: () => link.close(),
  };
}
