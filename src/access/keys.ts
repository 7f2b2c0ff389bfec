import { hash, randomBytes } from "node:crypto";
import { asc, eq } from "drizzle-orm";
import { Problem } from "../problem.js";
import type { Database } from "../store/database.js";
import type { Session } from "../store/session.js";
import { coalesced } from "../threads/mutex.js";
import type { Actor, Grant } from "./grant.js";
import { apiKeys } from "./tables.js";

const TOPIC = "keys";
const ENVIRONMENT_ADMIN: Actor = { id: "admin", role: "admin", name: "ADMIN_KEY" };

const hashOf = (key: string) => hash("sha256", key);

async function insertKey(session: Session, grant: Grant): Promise<{ id: string; key: string }> {
  const [id, key] = [`key_${randomBytes(8).toString("hex")}`, `dqf_${randomBytes(32).toString("base64url")}`];
  await session.orm.insert(apiKeys).values({ id, hash: hashOf(key), grant });
  return { id, key };
}

/** API keys. All are held in memory, by hash, so a request costs no query and works while the database is away. */
export class Keys {
  private actors = new Map<string, Actor>();

  private constructor(
    private readonly database: Database,
    private readonly adminKey: string | undefined,
  ) {}

  static async open(database: Database, adminKey: string | undefined): Promise<Keys> {
    const keys = new Keys(database, adminKey);
    await database.listen(TOPIC, keys.reload);
    await keys.reload();
    return keys;
  }

  readonly reload = coalesced(async () => {
    const rows = await this.database.orm.select().from(apiKeys);
    this.actors = new Map(rows.map(({ id, hash, grant }) => [hash, { ...grant, id }]));
    if (this.adminKey) this.actors.set(hashOf(this.adminKey), ENVIRONMENT_ADMIN);
  });

  actorOf(key: string): Actor | undefined {
    return this.actors.get(hashOf(key));
  }

  /** Makes an admin key if there is none, as at a first start without ADMIN_KEY. It is never shown again. */
  async createFirst(): Promise<string | undefined> {
    if (this.adminKey) return undefined;
    const first = await this.database.transaction(async (session) => {
      await session.lock("dq-firewall first key");
      const grants = await session.orm.select({ grant: apiKeys.grant }).from(apiKeys);
      const hasAdmin = grants.some(({ grant }) => grant.role === "admin" && !grant.collections);
      return hasAdmin ? undefined : insertKey(session, { role: "admin", name: "First admin key" });
    });
    await this.changed();
    return first?.key;
  }

  async create(grant: Grant): Promise<{ id: string; key: string }> {
    const created = await insertKey(this.database, grant);
    await this.changed();
    return created;
  }

  async list(): Promise<(Actor & { createdAt: string })[]> {
    const rows = await this.database.orm.select().from(apiKeys).orderBy(asc(apiKeys.createdAt));
    return rows.map(({ id, grant, createdAt }) => ({ id, ...grant, createdAt: createdAt.toISOString() }));
  }

  async revoke(id: string): Promise<void> {
    const revoked = await this.database.orm.delete(apiKeys).where(eq(apiKeys.id, id)).returning({ id: apiKeys.id });
    if (revoked.length === 0) throw new Problem("not-found", `There is no key ${id}.`);
    await this.changed();
  }

  private async changed(): Promise<void> {
    await Promise.all([this.reload(), this.database.notify(TOPIC)]);
  }
}
