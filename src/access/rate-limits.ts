import { LRUCache } from "lru-cache";
import { Problem } from "../problem.js";
import type { Actor } from "./grant.js";

/** For public keys, a minute. One address may be a whole office, each desk asking for suggestions at every keystroke. */
export const PUBLIC_LIMITS = { perKey: 120_000, perAddress: 6000 };

const MINUTE_MS = 60_000;
/** The longest unseen is forgotten first. That gives it a fresh allowance, which the key's own limit still bounds. */
export const MOST_BUCKETS = 50_000;

type Bucket = { tokens: number; at: number };

function refuseIfEmpty(bucket: Bucket | undefined, perMinute: number | undefined, whose: string): void {
  if (!bucket || !perMinute || bucket.tokens >= 1) return;
  const retryAfter = Math.ceil(((1 - bucket.tokens) * MINUTE_MS) / perMinute / 1000);
  throw new Problem("rate-limited", `${whose} may send ${perMinute} requests a minute.`, { retryAfter });
}

/** Token buckets that hold a minute's allowance and refill evenly. Each replica counts for itself. */
export class RateLimits {
  private readonly byKey = new LRUCache<string, Bucket>({ maxSize: MOST_BUCKETS, sizeCalculation: () => 1 });
  private readonly byAddress = new LRUCache<string, Bucket>({ maxSize: MOST_BUCKETS, sizeCalculation: () => 1 });

  constructor(private readonly now = () => performance.now()) {}

  get size(): number {
    return this.byKey.size + this.byAddress.size;
  }

  /** Counts a request or refuses it. A refusal costs nothing, so one client cannot use up the key for the others. */
  admit(actor: Actor, addressOf: () => string): void {
    const defaults = actor.role === "public" ? PUBLIC_LIMITS : undefined;
    const perKey = actor.requestsPerMinute ?? defaults?.perKey;
    const perAddress = actor.requestsPerMinutePerAddress ?? defaults?.perAddress;
    const own = perAddress ? this.refilled(this.byAddress, `${actor.id} ${addressOf()}`, perAddress) : undefined;
    const shared = perKey ? this.refilled(this.byKey, actor.id, perKey) : undefined;
    refuseIfEmpty(own, perAddress, "One address");
    refuseIfEmpty(shared, perKey, "This key");
    if (own) own.tokens -= 1;
    if (shared) shared.tokens -= 1;
  }

  private refilled(buckets: LRUCache<string, Bucket>, name: string, perMinute: number): Bucket {
    const at = this.now();
    const bucket = buckets.get(name);
    if (!bucket) {
      const full = { tokens: perMinute, at };
      buckets.set(name, full);
      return full;
    }
    bucket.tokens = Math.min(perMinute, bucket.tokens + ((at - bucket.at) * perMinute) / MINUTE_MS);
    bucket.at = at;
    return bucket;
  }
}
