import { z } from "zod";
import { Problem } from "./problem.js";

const setting = <Schema extends z.ZodType>(schema: Schema) => z.preprocess((value) => value || undefined, schema);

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
  };
}
