// Holds a steady mixed load on a master of one size, and samples the service's memory and disk:
// npm run build && npx tsx load-tests/soak.ts [MINUTES] [REQUESTS_A_SECOND] [embedded|postgres|servers]
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { homesIn, People } from "../src/demo/people.js";
import { seeded } from "../src/match/training/random.js";
import type { Reply } from "../src/testing/api.js";
import { createInstallation, type SetUp } from "../src/testing/servers.js";
import { spawnOn } from "../src/testing/service.js";

const [MINUTES, RATE] = [Number(process.argv[2] ?? 30), Number(process.argv[3] ?? 200)];
const RECORDS = 10_000;
const TICK_MS = 50;
/** If the machine falls behind, requests are left unsent rather than piled up. */
const MOST_UNDER_WAY = 200;
/** Shares of requests, in hundredths. The rest are an agent's checks. */
const SHARE = { update: 5, replace: 2, read: 5, publicCheck: 30 };
const CONTACTS = "/v1/collections/contacts";
const PLACES = [
  { city: "Granville", state: "OH", zip: "43023" },
  { city: "Burlington", state: "VT", zip: "05401" },
  { city: "Madison", state: "WI", zip: "53703" },
  { city: "Tucson", state: "AZ", zip: "85701" },
];

const people = new People(5, homesIn(PLACES));
const random = seeded(5);
const installation = await createInstallation(process.argv[4] as SetUp | undefined);
const { api, pid, stop, output } = await spawnOn(installation);
const [agent, page] = [await api.as("agent"), await api.as("public", { requestsPerMinutePerAddress: RATE * 60 })];

/** The customers on file who are not being written to just now. */
const onFile = Array.from({ length: RECORDS }, (_, number) => number);
let nextCustomer = RECORDS;

const store = (number: number, record: object) =>
  agent.send("POST", `${CONTACTS}/records`, { id: String(number), record, unattended: true });

async function write(isReplaced: boolean): Promise<Reply> {
  const [old = 0] = onFile.splice(random(onFile.length), 1);
  if (isReplaced) await agent.call("DELETE", `${CONTACTS}/records/${old}`);
  const number = isReplaced ? nextCustomer++ : old;
  return store(number, people.retyped(number, 1 + random(9))).finally(() => onFile.push(number));
}

function request(): Promise<Reply> {
  let draw = random(100);
  const falls = (share: number) => {
    draw -= share;
    return draw < 0;
  };
  if (falls(SHARE.update)) return write(false);
  if (falls(SHARE.replace)) return write(true);
  if (falls(SHARE.read)) return agent.send("GET", `${CONTACTS}/records/${onFile[random(onFile.length)]}`);
  const record = people.retyped(random(2 * nextCustomer), 1 + random(9));
  return (falls(SHARE.publicCheck) ? page : agent).send("POST", `${CONTACTS}/check`, { record });
}

function megabytesBy(command: string, ...args: string[]): number {
  return Math.round(Number.parseInt(execFileSync(command, args, { encoding: "utf8" }), 10) / 1024);
}

async function loadFor(milliseconds: number): Promise<Record<string, number>> {
  const statuses: Record<string, number> = {};
  const underWay = new Set<Promise<unknown>>();
  const start = performance.now();
  for (let due = 0; performance.now() - start < milliseconds; await sleep(TICK_MS)) {
    for (; due < ((performance.now() - start) * RATE) / 1000; due++) {
      if (underWay.size >= MOST_UNDER_WAY) continue;
      const sent = request().then(({ status }) => status, String);
      underWay.add(sent);
      void sent.then((status) => {
        statuses[status] = (statuses[status] ?? 0) + 1;
        underWay.delete(sent);
      });
    }
  }
  await Promise.all(underWay);
  return statuses;
}

try {
  for (let from = 0; from < RECORDS; from += MOST_UNDER_WAY) {
    await Promise.all(onFile.slice(from, from + MOST_UNDER_WAY).map((n) => store(n, people.customer(n))));
  }
  for (let minute = 1; minute <= MINUTES; minute++) {
    const statuses = await loadFor(60_000);
    const { records } = (await api.call("GET", CONTACTS)).counts;
    const residentMb = megabytesBy("ps", "-o", "rss=", "-p", String(pid));
    const diskMb = megabytesBy("du", "-sk", installation.env.DATA_DIR ?? "");
    console.log(JSON.stringify({ minute, residentMb, diskMb, records, statuses }));
  }
} finally {
  await stop();
  await installation.remove();
  console.error(output.text);
}
