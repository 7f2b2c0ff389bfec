import { describe, expect, test } from "vitest";
import { townAsCsv } from "../demo/town.js";
import { runCommand } from "../testing/command.js";
import { useService } from "../testing/service.js";
import { standIn } from "../testing/stand-in.js";

const CUSTOMERS = "id\tname\tphone\n1\tROBERT QUILLAN\t740 555 0142\n2\tBob Quillan\t740.555.0142\n";

describe("against a service", () => {
  const service = useService();
  const run = (line, input = "") =>
    runCommand(line.split(" "), { env: { DQ_FIREWALL_URL: service.url, DQ_FIREWALL_KEY: service.api.key }, input });
  const json = async (line, input = "") => JSON.parse((await run(`${line} --json`, input)).stdout);

  test("a dry run stores nothing, and an import can be checked against and exported", async () => {
    expect((await run("import --dry-run --delimiter tab -o -", CUSTOMERS)).stdout).toMatch(
      /^id,name_Source,name_Output/,
    );
    expect((await json("import --system crm", CUSTOMERS)).summary.outcomes).toEqual({ created: 1, linked: 1 });
    const { duplicates } = await json("check -c contacts firstName=Rob lastName=Quillan phone=7405550142");
    expect(duplicates).toMatchObject([{ decision: "match" }]);
    expect((await run("export")).stdout).toMatch(/^id,entityId,.*\ncrm:1,(E\d+),Robert Quillan.*\ncrm:2,\1,/);
    expect((await json("export --golden")).id).toBe(duplicates[0].entityId);
  });

  test("reference addresses are loaded, listed and deleted", async () => {
    expect((await run("reference load town", townAsCsv())).stdout).toBe("town: 486 addresses in use.\n");
    expect((await run("reference list")).stdout).toMatch(/\ntown +US +486/);
    expect(await json("reference delete town")).toEqual({ deleted: "town" });
  });

  test("a knowledge base is saved, compared, published and rolled back", async () => {
    const document = { extends: "contacts", domains: { office: { values: [{ value: "Leeds" }] } } };
    await run("kb put offices", JSON.stringify(document));
    expect((await run("kb diff offices")).stdout).toMatch(/added +domains/);
    expect((await run("kb publish offices --note first")).stdout).toBe("offices: version 1 is in use.\n");
    expect(await json("kb rollback offices 1")).toMatchObject({ version: 2 });
    expect(await json("kb get offices 1")).toEqual(document);
  });

  test("a key is created, and refused once it is revoked", async () => {
    const { id, key } = await json("keys create admin --name laptop");
    expect((await run(`keys list --key ${key}`)).stdout).toMatch(new RegExp(`${id} +admin +laptop`));
    await run(`keys revoke ${id}`);
    expect(await run(`keys list --key ${key}`)).toMatchObject({ code: 1, stderr: expect.stringContaining("revoked") });
  });

  test("an unreadable file exits with 1, and a stopped service with 4", async () => {
    expect(await run("import")).toMatchObject({ code: 1, stderr: "dq-firewall: The file is empty.\n" });
    const away = await standIn(() => undefined);
    away.stop();
    expect(await run(`keys list --url ${away.url}`)).toMatchObject({
      code: 4,
      stderr: expect.stringContaining(away.url),
    });
  });
});
