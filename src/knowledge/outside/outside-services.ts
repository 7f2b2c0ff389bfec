import { isDeepStrictEqual } from "node:util";
import { and, eq, inArray } from "drizzle-orm";
import { Problem } from "../../problem.js";
import type { Database } from "../../store/database.js";
import { nameKey } from "../comparison-key.js";
import { outsideServices } from "../tables.js";
import { lineOf } from "../versions.js";
import { readDomain } from "../views.js";
import { ServiceClient } from "./client.js";
import type { OutsideService } from "./protocol.js";

const isFor = (name: string, domain: string) =>
  and(eq(outsideServices.name, name), eq(outsideServices.domain, nameKey(domain)));

/** The reference services that admins have attached to domains. */
export class OutsideServices {
  /** Kept between jobs for the sake of their caches. */
  private readonly clients = new Map<string, ServiceClient>();

  constructor(private readonly database: Database) {}

  async attach(name: string, domain: string, service: OutsideService): Promise<void> {
    await readDomain(this.database, name, domain, "draft");
    await this.database.orm
      .insert(outsideServices)
      .values({ name, domain: nameKey(domain), service })
      .onConflictDoUpdate({ target: [outsideServices.name, outsideServices.domain], set: { service } });
  }

  async read(name: string, domain: string): Promise<Omit<OutsideService, "authorization">> {
    const [row] = await this.database.orm.select().from(outsideServices).where(isFor(name, domain));
    if (!row) throw new Problem("not-found", `The domain ${domain} of ${name} has no outside service.`);
    const { url, timeoutMs, cacheSeconds } = row.service;
    return { url, timeoutMs, cacheSeconds };
  }

  async detach(name: string, domain: string): Promise<void> {
    await this.read(name, domain);
    await this.database.orm.delete(outsideServices).where(isFor(name, domain));
  }

  /** A client for each domain of a knowledge base that has a service, its own or the nearest that it follows. */
  async clientsFor(name: string, domains: string[]): Promise<ServiceClient[]> {
    const line = await lineOf(this.database, name);
    const rows = await this.database.orm.select().from(outsideServices).where(inArray(outsideServices.name, line));
    rows.sort((a, b) => line.indexOf(a.name) - line.indexOf(b.name));
    return domains.flatMap((domain) => {
      const row = rows.find((candidate) => candidate.domain === nameKey(domain));
      if (!row) return [];
      const slot = `${name}/${domain}`;
      const known = this.clients.get(slot);
      const client =
        known && isDeepStrictEqual(known.service, row.service) ? known : new ServiceClient(domain, row.service);
      this.clients.set(slot, client);
      return [client];
    });
  }
}
