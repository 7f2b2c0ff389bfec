import { beforeAll, describe, expect, test } from "vitest";
import { createApp } from "../http/app.js";
import { Api } from "../testing/api.js";
import { OPERATIONS } from "../testing/openapi.js";
import { SET_UPS } from "../testing/servers.js";
import { useService } from "../testing/service.js";
import { ROLES } from "./grant.js";

const guarded = OPERATIONS.filter(({ path }) => path.startsWith("/v1/"));
const openTo = (role) =>
  guarded.filter((operation) => operation["x-role"] === role).map(({ operationId }) => operationId);

/** It names nothing that exists and has no body, so a key that is let through changes nothing. */
const statusOf = async (api, { method, path }) => (await api.send(method, path.replace(/\{\w+\}/g, "404"))).status;

describe("the routes", () => {
  const service = useService(SET_UPS.at(-1));
  const keys = new Map();
  beforeAll(async () => {
    for (const role of ROLES) keys.set(role, await service.api.as(role));
  });

  test("every route under /v1 is in the document, and only the probes need no key", () => {
    const served = createApp(service.services).routes.filter(
      ({ path, method }) => path.startsWith("/v1") && method !== "OPTIONS",
    );
    expect(new Set(served.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`))).toEqual(
      new Set(guarded.map(({ method, path }) => `${method} ${path}`)),
    );
    expect(OPERATIONS.filter((operation) => !operation["x-role"]).map(({ path }) => path)).toEqual([
      "/healthz",
      "/readyz",
    ]);
  });

  test("the roles are given what they are meant to have", () => {
    expect(openTo("public").sort()).toEqual(["checkRecord", "getOwnKey", "suggestAddresses"]);
    expect(openTo("till")).toEqual(["storeRecord"]);
    expect(openTo("admin")).toEqual(
      expect.arrayContaining(["createKey", "listKeys", "revokeKey", "eraseEntity", "eraseRecord", "deleteCollection"]),
    );
    const stewardsWork = /\/(export|train|models|decisions|reviews|knowledge|reference|pins|merge|split|metrics)/;
    const belowSteward = guarded.filter((operation) => ROLES.indexOf(operation["x-role"]) < ROLES.indexOf("steward"));
    expect(belowSteward.filter(({ path, method }) => stewardsWork.test(path) || method === "PUT")).toEqual([]);
  });

  test.each(guarded)("$method $path lets in its role and those above, and nobody else", async (operation) => {
    for (const key of [undefined, "dqf_unknown"])
      expect(await statusOf(new Api(service.url, key), operation)).toBe(401);
    for (const [rank, role] of ROLES.entries()) {
      const status = await statusOf(keys.get(role), operation);
      if (rank < ROLES.indexOf(operation["x-role"])) expect(status, role).toBe(403);
      else expect([200, 400, 404, 415], role).toContain(status);
    }
  });

  test("a key confined to collections changes nothing outside them", async () => {
    const confined = await service.api.as("admin", { collections: ["other"] });
    const isGlobal = ({ path, method }) =>
      /^\/v1\/(keys|backup|metrics)/.test(path) || (method !== "GET" && !/^\/v1\/(collections|jobs)|\/try$/.test(path));
    for (const operation of guarded.filter(isGlobal))
      expect(await statusOf(confined, operation), operation.path).toBe(403);
  });
});
