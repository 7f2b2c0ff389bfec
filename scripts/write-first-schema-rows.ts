import { writeFileSync } from "node:fs";
import { configFrom } from "../src/config.js";
import { startService } from "../src/http/server.js";
import { readMigrations } from "../src/store/migrate.js";
import { Api } from "../src/testing/api.js";
import { furnish } from "../src/testing/furnish.js";
import { createInstallation } from "../src/testing/servers.js";
import { readRows } from "../src/testing/table-rows.js";

if (readMigrations().length > 1) throw new Error("db/ has moved on from the first schema, so its rows must stay.");

const installation = await createInstallation();
const service = await startService(configFrom(installation.env));
await furnish(new Api(service.url, installation.env.ADMIN_KEY));
const lines = await service.services.database.transaction(readRows);
writeFileSync("src/operating/first-schema-rows.ndjson", `${lines.join("\n")}\n`);
await service.close();
await installation.remove();
