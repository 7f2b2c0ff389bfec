import { writeFileSync } from "node:fs";
import { openApiDocument } from "../src/http/app.js";

writeFileSync(new URL("../openapi/openapi.json", import.meta.url), `${JSON.stringify(openApiDocument(), null, 2)}\n`);
