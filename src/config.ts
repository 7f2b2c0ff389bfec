import { z } from "zod";
import { networkOf } from "./access/client-address.js";
import { Problem } from "./problem.js";

const setting = <Schema extends z.ZodType>(schema: Schema) => z.preprocess((value) => value || undefined, schema);

const Networks = z.string().transform((list, context) =>
  (list.match(/[^,\s]+/g) ?? []).map((text) => {
    const network = networkOf(text);
    if (!network) context.addIssue(`${text} is neither an address nor a range such as 10.0.0.0/8`);
    return network ?? z.NEVER;
  }),
);

const MOST_SECONDS = 3600;
/** With PostgreSQL there may be a load balancer, which needs a moment to see that a replica is leaving. */
const SHARED_SHUTDOWN_DELAY_S = 5;

const Environment = z.object({
  HOST: setting(z.string().default("127.0.0.1")),
  PORT: setting(z.coerce.number().int().min(0).max(65_535).default(8080)),
  DATA_DIR: setting(z.string().default("./data")),
  ADMIN_KEY: setting(
    z
      .string()
      .regex(/^[!-~]+$/, "must be printable ASCII with no spaces")
      .optional(),
  ),
  DATABASE_URL: setting(
    z
      .string()
      .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
      .optional(),
  ),
  MEILI_URL: setting(z.url({ protocol: /^https?$/, error: "must be an http or https URL" }).optional()),
  MEILI_KEY: setting(z.string().optional()),
  TRUSTED_PROXIES: setting(Networks.default([])),
  MAX_REQUESTS_UNDER_WAY: setting(z.coerce.number().int().min(1).default(5000)),
  CLIENT_TIMEOUT_SECONDS: setting(z.coerce.number().min(1).max(MOST_SECONDS).default(60)),
  LOG_REQUESTS: setting(z.stringbool().default(false)),
  SHUTDOWN_DELAY_SECONDS: setting(z.coerce.number().min(0).max(MOST_SECONDS).optional()),
});

export type Config = ReturnType<typeof configFrom>;

export function configFrom(environment: Record<string, string | undefined>) {
  const { data, error } = Environment.safeParse(environment);
  if (error)
    throw new Problem(
      "invalid-request",
      error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join("; "),
    );
  return {
    host: data.HOST,
    port: data.PORT,
    dataDir: data.DATA_DIR,
    adminKey: data.ADMIN_KEY,
    databaseUrl: data.DATABASE_URL,
    meiliUrl: data.MEILI_URL,
    meiliKey: data.MEILI_KEY,
    trustedProxies: data.TRUSTED_PROXIES,
    mostRequestsUnderWay: data.MAX_REQUESTS_UNDER_WAY,
    clientTimeoutMs: Math.round(data.CLIENT_TIMEOUT_SECONDS * 1000),
    logsRequests: data.LOG_REQUESTS,
    shutdownDelayMs: (data.SHUTDOWN_DELAY_SECONDS ?? (data.DATABASE_URL ? SHARED_SHUTDOWN_DELAY_S : 0)) * 1000,
  };
}
