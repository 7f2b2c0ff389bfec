import { writeFileSync } from "node:fs";
import { openApiDocument } from "../src/http/app.js";
import { apiTypesOf } from "./api-types.js";

const json = `${JSON.stringify(openApiDocument(), null, 2)}\n`;
writeFileSync(new URL("../openapi/openapi.json", import.meta.url), json);
writeFileSync(new URL("../openapi/types.d.ts", import.meta.url), await apiTypesOf(json));
