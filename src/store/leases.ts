import { randomUUID } from "node:crypto";
import { and, eq, sql } from "drizzle-orm";
import type { Database } from "./database.js";
import { leases } from "./tables.js";

const TERM_MS = 15_000;

/** Elects one replica for a duty. The holder keeps it by calling `hold` more often than the term. */
export class Lease {
  private readonly holder = randomUUID();
  private renewAt = 0;

  constructor(
    private readonly database: Database,
    private readonly duty: string,
  ) {}

  async hold(): Promise<boolean> {
    if (!this.database.isShared || Date.now() < this.renewAt) return true;
    const renewAt = Date.now() + TERM_MS / 3;
    const term = { holder: this.holder, until: sql`now() + make_interval(secs => ${TERM_MS / 1000})` };
    const won = await this.database.orm
      .insert(leases)
      .values({ duty: this.duty, ...term })
      .onConflictDoUpdate({
        target: leases.duty,
        set: term,
        setWhere: sql`${leases.holder} = ${this.holder} or ${leases.until} < now()`,
      })
      .returning({ duty: leases.duty });
    this.renewAt = won.length > 0 ? renewAt : 0;
    return won.length > 0;
  }

  /** Lets another replica take over at once. */
  async release(): Promise<void> {
    if (this.renewAt === 0) return;
    this.renewAt = 0;
    await this.database.orm.delete(leases).where(and(eq(leases.duty, this.duty), eq(leases.holder, this.holder)));
  }
}
