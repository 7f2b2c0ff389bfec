import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { apiTypesOf } from "../../scripts/api-types.js";
import { openApiDocument } from "../http/app.js";

test("the client's types follow the routes; if not, run `npm run openapi`", async () => {
  const committed = readFileSync(new URL("../../openapi/types.d.ts", import.meta.url), "utf8");
  expect(committed).toBe(await apiTypesOf(JSON.stringify(openApiDocument())));
});
