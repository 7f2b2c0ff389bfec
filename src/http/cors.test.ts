import { describe, expect, test } from "vitest";
import { Api } from "../testing/api.js";
import { useService } from "../testing/service.js";

const SHOP = "https://shop.example.org";
const CHECK = "/v1/collections/contacts/check";

describe("across origins", () => {
  const service = useService();

  test("a preflight needs no key", async () => {
    const asked = { origin: SHOP, "access-control-request-method": "POST" };
    const { status, headers } = await new Api(service.url).send("OPTIONS", CHECK, undefined, asked);
    expect([status, headers.get("access-control-allow-origin")]).toEqual([204, SHOP]);
    expect(headers.get("access-control-allow-headers")).toContain("authorization");
    expect(headers.has("access-control-allow-credentials")).toBe(false);
  });

  test.each([
    [[SHOP], SHOP, 200],
    [[SHOP], "https://shop.example.org.example.com", 403],
    [[SHOP], "http://shop.example.org", 403],
    [[SHOP], "null", 403],
    [[], SHOP, 403],
    [[SHOP], undefined, 200],
    [undefined, SHOP, 200],
  ])("a key for %j, used from %s, gets %i, which the page can read", async (origins, origin, expected) => {
    const page = await service.api.as("public", { origins });
    const { status, headers } = await page.send("POST", CHECK, { record: {} }, origin ? { origin } : {});
    expect([status, headers.get("access-control-allow-origin")]).toEqual([expected, origin ?? null]);
  });

  test("a page can read why its key was refused", async () => {
    const { status, headers } = await new Api(service.url, "revoked").send("POST", CHECK, {}, { origin: SHOP });
    expect([status, headers.get("access-control-allow-origin")]).toEqual([401, SHOP]);
  });
});
