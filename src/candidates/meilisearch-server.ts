import { Meilisearch } from "meilisearch";
import type { IndexScope } from "./candidate-index.js";
import { plainRequest } from "./plain-request.js";

/**
 * A record in Meilisearch. The one numbered `MARKER` is no record: it says how far the change log has been indexed.
 * It is written in the same task as the records and comes back from the same search, so it cannot run ahead of them,
 * even after Meilisearch is wiped or restored.
 */
export type Document = { number: number; keys: number[]; text?: string; lastChange?: number };

export const MARKER = 0;
/** No blocking key is 0. */
export const MARKER_KEY = 0;
/** Filter hits are unranked, so a full page may have left out the ones that matter. */
export const MOST_HITS = 1000;

const SEARCH_TIMEOUT_MS = 500;
const FEED_TIMEOUT_MS = 30_000;

export class MeilisearchServer {
  /** For checks, which would rather ask the database than wait. */
  readonly searcher: Meilisearch;
  readonly feeder: Meilisearch;
  /** Installations may share a server. */
  readonly prefix: string;

  constructor(host: string, apiKey: string | undefined, installationId: string) {
    // Compressing a small reply costs more than sending it.
    const requestInit = { headers: { "accept-encoding": "identity" } };
    this.searcher = new Meilisearch({
      host,
      apiKey,
      requestInit,
      timeout: SEARCH_TIMEOUT_MS,
      httpClient: plainRequest,
    });
    this.feeder = new Meilisearch({ host, apiKey, requestInit, timeout: FEED_TIMEOUT_MS });
    this.prefix = `dqf-${installationId}-`;
  }

  indexNameOf({ generation }: Pick<IndexScope, "generation">): string {
    return `${this.prefix}${generation}`;
  }
}

export const keyQuery = (keys: readonly number[]) => ({
  filter: `keys IN [${[MARKER_KEY, ...keys].join()}]`,
  attributesToRetrieve: ["number", "lastChange"],
  limit: MOST_HITS,
});
