import { LRUCache } from "lru-cache";
import { type Finding, type OutsideService, ServiceReply } from "./protocol.js";

export const VALUES_PER_CALL = 100;
const MAX_CACHED_VALUES = 100_000;
const MAX_REPLY_BYTES = 4 * 1024 ** 2;

/** Its message is fit for whoever ran the job, so it holds neither the service's address nor its reply. */
export class ServiceFailure extends Error {}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) throw new ServiceFailure("its reply was too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function causeOf(error: unknown, { timeoutMs }: OutsideService): string {
  if (error instanceof ServiceFailure) return error.message;
  const { name } = error as Error;
  if (name === "TimeoutError") return `it did not answer within ${timeoutMs} ms`;
  return name === "SyntaxError" || name === "ZodError" ? "its reply was not understood" : "it could not be reached";
}

/** Asks one domain's outside service about values, and remembers the answers. */
export class ServiceClient {
  private readonly cache?: LRUCache<string, Finding>;

  constructor(
    readonly domain: string,
    readonly service: OutsideService,
  ) {
    if (service.cacheSeconds > 0)
      this.cache = new LRUCache({ max: MAX_CACHED_VALUES, ttl: service.cacheSeconds * 1000 });
  }

  cached(value: string): Finding | undefined {
    return this.cache?.get(value);
  }

  /** One call, for up to `VALUES_PER_CALL` values. A value that the reply leaves out is unknown. */
  async ask(values: string[]): Promise<Finding[]> {
    const { results } = await this.post(values).catch((error) => {
      throw new ServiceFailure(causeOf(error, this.service));
    });
    const byValue = new Map(results.map((finding) => [finding.value, finding]));
    const findings = values.map((value): Finding => byValue.get(value) ?? { value, status: "unknown" });
    for (const finding of findings) this.cache?.set(finding.value, finding);
    return findings;
  }

  private async post(values: string[]) {
    const { url, authorization, timeoutMs } = this.service;
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(authorization && { authorization }) },
      body: JSON.stringify({ domain: this.domain, values }),
      // A redirect would send customers' values to a host that no admin chose.
      redirect: "manual",
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return ServiceReply.parse(JSON.parse(await textOf(response)));
    await response.body?.cancel();
    throw new ServiceFailure(`it answered with status ${response.status}`);
  }
}
