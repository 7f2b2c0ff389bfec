import { type Client, createClient } from "../../client/index.js";
import { CommandError, EXIT } from "../exit.js";
import type { ServiceOptions } from "../options.js";

/** Publishing a knowledge base or loading a large one takes longer than a check. */
const TIMEOUT_MS = 60_000;

export function clientOf({ url, key, collection }: ServiceOptions): Client {
  if (!key) throw new CommandError("Give an API key in DQ_FIREWALL_KEY, or with --key.", EXIT.usage);
  if (!/^[!-~]+$/.test(key)) throw new CommandError("The key holds a character that no key has.", EXIT.usage);
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new CommandError(`--url must be like http://127.0.0.1:8080, not ${url}.`, EXIT.usage);
  }
  return createClient({ url, key, collection, timeoutMs: TIMEOUT_MS });
}
