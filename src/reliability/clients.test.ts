import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MOST_DEPTH } from "../http/json-body.js";
import { log } from "../telemetry/log.js";
import { createInstallation, SET_UPS } from "../testing/servers.js";
import { startOn, useService } from "../testing/service.js";
import { eventually } from "../testing/writers.js";

const PLACES = 20;
const TIMEOUT_MS = 2000;

describe("awkward clients", () => {
  const service = useService(SET_UPS.at(-1), {
    MAX_REQUESTS_UNDER_WAY: String(PLACES),
    CLIENT_TIMEOUT_SECONDS: String(TIMEOUT_MS / 1000),
    TRUSTED_PROXIES: "127.0.0.1",
  });
  const CONTACTS = "/v1/collections/contacts";
  const CHECK = `${CONTACTS}/check`;
  const record = { name: "Ana Silva" };

  const headOf = (path, headers, key = service.api.key) =>
    [`POST ${path} HTTP/1.1`, "host: localhost", `authorization: Bearer ${key}`, ...headers, "\r\n"].join("\r\n");
  const jsonOf = (length) => ["content-type: application/json", `content-length: ${length}`];

  /** A bare connection that has sent `text`. `closed` gives all that it received. */
  function sending(text) {
    const socket = connect(Number(new URL(service.url).port), "127.0.0.1");
    const received = { text: "" };
    socket.on("data", (chunk) => (received.text += chunk)).on("error", () => undefined);
    socket.write(text);
    onTestFinished(() => void socket.destroy());
    return { socket, received, closed: new Promise((resolve) => socket.on("close", () => resolve(received.text))) };
  }

  /** Keeps the collection's writers waiting until the function returned is called. */
  async function holdWrites({ services } = service) {
    const contacts = services.collections.all().find(({ name }) => name === "contacts");
    return new Promise((held) => contacts.write(() => new Promise((release) => held(release))));
  }

  test.each([
    ["Latin-1", Buffer.from('{"record":{"name":"Zoë"}}', "latin1"), 400, "not valid UTF-8"],
    ["UTF-16", Buffer.from('\ufeff{"record":{}}', "utf16le"), 400, "not valid UTF-8"],
    ["a slip", '{"record":{"name":"Ana",}}', 400, "not valid JSON at position 24"],
    ["nothing", "", 400, "not valid JSON"],
    ["deep nesting", `{"record":${"[".repeat(200_000)}${"]".repeat(200_000)}}`, 400, `more than ${MOST_DEPTH} levels`],
    ["too many bytes", JSON.stringify({ record: { a: "x".repeat(2 ** 20) } }), 413, "larger than 1024 KB"],
  ])("a body of %s is refused by its cause", async (_what, body, status, cause) => {
    const reply = await service.api.send("POST", CHECK, body);
    expect([reply.status, reply.json.detail]).toEqual([status, expect.stringContaining(cause)]);
  });

  test("a PUT with no body changes no settings", async () => {
    const contacts = await service.api.collection({ country: "GB" });
    expect((await service.api.send("PUT", contacts)).status).toBe(415);
    expect((await service.api.call("GET", contacts)).country).toBe("GB");
  });

  test.each(["0001-01-01T00:00:00Z", "9999-12-31T23:59:59-12:00"])(
    "a record observed at %s is refused",
    async (observedAt) => {
      const { status, json } = await service.api.send("POST", `${CONTACTS}/records`, { record, observedAt });
      expect([status, json.detail]).toEqual([400, "observedAt: must be between the years 1900 and 2999"]);
    },
  );

  test("a byte-order mark is skipped, and a replacement character that was sent is data", async () => {
    const { record } = await service.api.call("POST", CHECK, '\ufeff{"record":{"memo":"Zo\ufffd"}}');
    expect(record.memo).toBe("Zo\ufffd");
  });

  test("a body of no stated length is refused once it passes the limit", async () => {
    const size = 2 ** 20 + 1;
    const head = headOf(CHECK, ["content-type: application/json", "transfer-encoding: chunked"]);
    const { received } = sending(`${head}${size.toString(16)}\r\n${" ".repeat(size)}\r\n`);
    await eventually(() => expect(received.text).toMatch(/^HTTP\/1.1 413/));
  });

  test("a public key is limited for each client address, with Retry-After", async () => {
    const page = await service.api.as("public", { requestsPerMinutePerAddress: 1 });
    const from = (address) => page.send("POST", CHECK, { record }, { "x-forwarded-for": address });
    const replies = [await from("192.0.2.1"), await from("192.0.2.1"), await from("192.0.2.2")];
    expect(replies.map(({ status }) => status)).toEqual([200, 429, 200]);
    expect(Number(replies[1].headers.get("retry-after"))).toBeGreaterThan(1);
  });

  test("past the limit, requests are shed with 503, while those admitted outwait the client time-out", async () => {
    const release = await holdWrites();
    const statuses = [];
    const stores = Array.from({ length: 2 * PLACES }, async () => {
      statuses.push((await service.api.send("POST", `${CONTACTS}/records`, { record })).status);
    });
    await eventually(() => expect(statuses).toEqual(Array(PLACES).fill(503)));
    expect((await service.api.send("GET", "/healthz")).status).toBe(200);
    // A connection opened later has timed out, so theirs would have.
    await sending(headOf(CHECK, jsonOf(100))).closed;
    release();
    await Promise.all(stores);
    expect(statuses.slice(PLACES)).toEqual(Array(PLACES).fill(201));
  });

  test("a queue for the processor is shed too", async () => {
    const body = JSON.stringify({ record });
    const { received } = sending((headOf(CHECK, jsonOf(body.length)) + body).repeat(5 * PLACES));
    const statuses = () => received.text.match(/(?<=HTTP\/1.1 )\d+/g);
    await eventually(() => expect(statuses()).toHaveLength(5 * PLACES));
    expect(new Set(statuses())).toEqual(new Set(["200", "503"]));
  });

  test("clients that stall or vanish take no places, are cut off, store nothing and raise no alarm", async () => {
    const contacts = await service.api.collection();
    const alarm = vi.spyOn(log, "error");
    const file = `${headOf(`${contacts}/batch?mode=import`, ["content-type: text/csv", "content-length: 999"])}id,name\n1,Ana\n`;
    const halves = Array(2 * PLACES).fill(`${headOf(`${contacts}/records`, jsonOf(99))}{"record":{}}`);
    const stalled = ["", "POST /v1/keys HTTP/1.1\r\nhost:", file, ...halves].map((text) => sending(text));
    sending(file).socket.end();
    await service.api.check(contacts, record);
    await Promise.all(stalled.map(({ closed }) => closed));
    expect((await service.api.call("GET", contacts)).counts.records).toBe(0);
    expect(alarm).not.toHaveBeenCalled();
  });

  test("a slow, steady upload outlasts the time-out, but a public key's dribble does not", async () => {
    const page = await service.api.as("public");
    const dribble = sending(headOf(CHECK, jsonOf(100_000), page.key));
    const upload = sending(headOf(`${CONTACTS}/batch`, ["content-type: text/csv", "transfer-encoding: chunked"]));
    const send = (text) => upload.socket.write(`${text.length.toString(16)}\r\n${text}\r\n`);
    send("name\n");
    for (let cutAt = 0; !cutAt || Date.now() < cutAt + TIMEOUT_MS / 2; await sleep(TIMEOUT_MS / 40)) {
      send("ANA SILVA\n");
      if (dribble.socket.destroyed) cutAt ||= Date.now();
      else dribble.socket.write(" ");
    }
    send("");
    await eventually(() => expect(upload.received.text).toMatch(/^HTTP\/1.1 200.*Ana Silva/s));
  });

  test("a client that stops reading its reply is cut off", async () => {
    const rows = `memo\n${`${"x".repeat(50_000)}\n`.repeat(400)}`;
    const head = headOf(`${CONTACTS}/batch`, ["content-type: text/csv", `content-length: ${rows.length}`]);
    const accepted = new Promise((resolve) => {
      const name = "net.server.socket";
      subscribe(name, resolve);
      onTestFinished(() => void unsubscribe(name, resolve));
    });
    sending(head + rows).socket.pause();
    const { socket } = await accepted;
    await once(socket, "close");
    expect(socket.bytesRead).toBeGreaterThan(rows.length);
  });

  test("closing lets a request that is under way finish", async () => {
    const installation = await createInstallation(SET_UPS.at(-1));
    onTestFinished(() => installation.remove());
    const leaving = await startOn(installation);
    const release = await holdWrites(leaving);
    const [contacts] = leaving.services.collections.all();
    const arrived = vi.spyOn(contacts.stores, "store");
    const reply = leaving.api.send("POST", `${CONTACTS}/records`, { record });
    await eventually(() => expect(arrived).toHaveBeenCalled());
    const closed = leaving.close();
    release();
    expect((await reply).status).toBe(201);
    await closed;
  });
});
