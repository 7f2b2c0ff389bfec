import { spawn } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { KNOWN_CUSTOMER, townAsCsv } from "../src/demo/town.js";
import { runNode, scratchFolder } from "../src/testing/command.js";
import { useService } from "../src/testing/service.js";
import { standIn } from "../src/testing/stand-in.js";

const CONTACTS = "/v1/collections/contacts";
const example = (name) => ["--import", "tsx", fileURLToPath(new URL(`${name}.ts`, import.meta.url))];

describe("the examples", () => {
  const service = useService();
  const envFor = async (role) => ({ DQ_FIREWALL_URL: service.url, DQ_FIREWALL_KEY: (await service.api.as(role)).key });
  beforeAll(() => service.api.call("PUT", "/v1/reference/addresses/town", townAsCsv(), { "content-type": "text/csv" }));

  test("the web form's server stores a record with the widget's answers", async () => {
    const server = spawn(process.execPath, example("web-form"), { env: { ...(await envFor("till")), PORT: "0" } });
    onTestFinished(() => void server.kill());
    const printed = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
    const { value: url } = await printed.next();
    expect(await (await fetch(url)).text()).toContain(`${service.url}/widget.js`);

    const answers = JSON.stringify({ "address.street": "keep" });
    const body = new URLSearchParams({ name: "Tom Weir", address: "110 Main St", zip: "43023", "dq-answers": answers });
    expect(await (await fetch(url, { method: "POST", body })).text()).toBe("Thank you.");
    expect((await printed.next()).value).toMatch(/^created web:\S+ \(accept\)$/);
  });

  test("the call centre asks which Main Street, and finds the caller on file", async () => {
    const { entityId } = await service.api.store(CONTACTS, "known", KNOWN_CUSTOMER);
    const caller = JSON.stringify({ ...KNOWN_CUSTOMER, name: "Peggy Lindholm", address: "100 Main St" });
    const { stdout } = await runNode([...example("call-centre"), caller], { env: await envFor("agent"), input: "2\n" });
    expect(stdout).toContain("2. 100 S MAIN ST");
    expect(stdout).toContain(`linked ${entityId}`);
  });

  test("the till queues while offline, and sends everything once it is back", async () => {
    const [outbox, env, away] = [scratchFolder(), await envFor("till"), await standIn(() => undefined)];
    away.stop();
    const signUp = (record, url) =>
      runNode([...example("till"), outbox, JSON.stringify(record)], { env: { ...env, DQ_FIREWALL_URL: url } });
    expect((await signUp({ name: "Ines Okafor" }, away.url)).stdout).toContain("kept for later");
    expect(readdirSync(outbox)).toHaveLength(1);
    expect((await signUp({ name: "Raj Patel" }, service.url)).stdout).toMatch(/^created E\d+\ncreated E\d+\n$/);
    expect(readdirSync(outbox)).toEqual([]);
  });

  test("the importer stores a file and names its bad rows", async () => {
    const file = join(scratchFolder(), "billing.csv");
    writeFileSync(file, "id;name;email\n1;Lena Voss;lena@example.org\n2;Omar Diaz;omar-at-home\n");
    const { stdout } = await runNode([...example("importer"), file], { env: await envFor("agent") });
    expect(stdout).toBe('{"created":2}\nrow 2: invalid email\n');
  });
});
