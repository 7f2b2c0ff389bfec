import { beforeAll, describe, expect, test, vi } from "vitest";
import { checkRecord } from "../master/records.js";
import { OPERATIONS } from "../testing/openapi.js";
import { RequestGenerator } from "../testing/request-generator.js";
import { useService } from "../testing/service.js";
import { eventually } from "../testing/writers.js";
import { ROLES } from "./grant.js";

const CONTACTS = "/v1/collections/contacts";
const PROBE = { name: "Ingrid Halvorsen", email: "ingrid.h@example.org", zip: "43023" };
const INGRID = {
  ...PROBE,
  address: "918 Tamarack Ln",
  phone: "740-555-0177",
  dob: "1968-11-23",
  ssn: "536 22 8714",
  notes: "Gave 536228714 by phone",
};
/** The same person with her tax id in the wrong field, and a namesake who is told apart only by more questions. */
const OTHERS = [
  { ...PROBE, phone: "536-22-8714" },
  { name: PROBE.name, zip: PROBE.zip, address: "77 Bramble Ct" },
];
const TAX_ID = /536\D?22\D?8714/;
const DETAILS = /tamarack|bramble|555\D?0177|1968|by phone/i;
const PASSES = 6;

const known = {
  collections: ["contacts"],
  id: ["r0", "r1", "own"],
  records: ["r0", "r1"],
  entities: ["E1"],
  q: ["halvorsen", "918 Tam"],
};
const world = { records: [PROBE, { name: PROBE.name, zip: PROBE.zip }], known: new Map(Object.entries(known)) };

/** The replies to seeded requests for every operation that a filter picks. */
async function repliesTo(api, isWanted, passes = PASSES) {
  const generator = new RequestGenerator(7, world);
  const replies = [];
  for (const operation of OPERATIONS.filter(isWanted)) {
    for (let pass = 0; pass < passes; pass++) {
      const { status, text, headers } = await api.send(...generator.request(operation));
      replies.push({ operation: operation.operationId, status, text, headers: [...headers.keys()] });
    }
  }
  return replies;
}

const mayCall = (role) => (operation) => ROLES.indexOf(operation["x-role"]) <= ROLES.indexOf(role);
const showing = (pattern, replies) => replies.filter(({ text }) => pattern.test(text));

describe("what each role is shown", () => {
  const service = useService();
  const storeAll = async () => {
    for (const [i, record] of [INGRID, ...OTHERS].entries()) await service.api.store(CONTACTS, `r${i}`, record);
  };

  let [page, emptyMastersReplies] = [];
  beforeAll(async () => {
    page = await service.api.as("public");
    emptyMastersReplies = await repliesTo(page, () => true);
    await storeAll();
  });

  test("a public key gets the same replies from every route, whatever the master holds", async () => {
    expect(await repliesTo(page, () => true)).toEqual(emptyMastersReplies);
  });

  test("a public key's check never touches the index or the database, so its timing tells nothing", async () => {
    const [contacts] = service.services.collections.all();
    const watched = [vi.spyOn(contacts.index, "forCheck"), vi.spyOn(contacts.database.orm, "select")];
    await checkRecord(contacts, { id: "page", role: "public" }, { record: PROBE, id: "r0" });
    for (const spy of watched) expect(spy).not.toHaveBeenCalled();
    vi.restoreAllMocks();
  });

  test("a key confined to other collections is shown nothing of this one, by any route", async () => {
    const job = await service.api.call("POST", `${CONTACTS}/jobs?mode=check`, [INGRID]);
    await eventually(async () => expect((await service.api.call("GET", `/v1/jobs/${job.id}`)).state).toBe("done"));
    world.known.set("jobs", [job.id]);
    const confined = await service.api.as("admin", { collections: ["other"] });
    const replies = await repliesTo(confined, ({ operationId }) => operationId !== "putOutsideService");
    expect(
      [...showing(DETAILS, replies), ...showing(/"entityId"/, replies)].filter(({ status }) => status !== 404),
    ).toEqual([]);
    expect(replies.filter(({ status, text }) => status < 300 && text.includes(job.id))).toEqual([]);
  });

  test("a till sees labels, and no details in duplicates, evidence, prompts or refusals", async () => {
    const till = await service.api.as("till");
    const { duplicates } = await till.check(CONTACTS, { ...PROBE, dob: INGRID.dob });
    expect(duplicates[0]).toEqual({ entityId: "E1", decision: "match", label: "I. Halvorsen, phone ending 0177" });
    const replies = await repliesTo(till, mayCall("till"), 40);
    expect(showing(/"label":"I\. Halvorsen/, replies).length).toBeGreaterThan(10);
    expect(showing(new RegExp(`${DETAILS.source}|${TAX_ID.source}|"evidence"|"weight"`, "i"), replies)).toEqual([]);
  });

  test("an agent sees a tax id's last four characters only, in whatever field it was typed", async () => {
    const agent = await service.api.as("agent");
    const { source, record } = await agent.call("GET", `${CONTACTS}/records/r0`);
    expect([source.ssn, record.ssn, record.notes]).toEqual(["*** ** 8714", "***-**-8714", "Gave *****8714 by phone"]);
    expect((await agent.call("GET", `${CONTACTS}/records/r1`)).source.phone).toBe("***-**-8714");
    const patched = await agent.call("PATCH", `${CONTACTS}/records/r0`, { record: { tier: "Gold" }, unattended: true });
    expect([patched.record.ssn, patched.parsed.taxId.compact]).toEqual(["***-**-8714", "*****8714"]);
    for (const q of ["536228714", "536-22-8714"])
      expect((await agent.send("GET", `${CONTACTS}/search?q=${q}`)).text).not.toMatch(/halvorsen/i);

    for (const operation of OPERATIONS.filter(mayCall("agent")).filter(({ method }) => method !== "DELETE")) {
      await storeAll();
      expect(showing(TAX_ID, await repliesTo(agent, (other) => other === operation))).toEqual([]);
    }
    await storeAll();
    expect((await (await service.api.as("steward")).call("GET", `${CONTACTS}/records/r0`)).record.ssn).toBe(
      "536-22-8714",
    );
  });
});
