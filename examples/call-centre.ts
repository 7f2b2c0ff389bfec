// An agent takes down a caller: each question is put while they are on the line, and a known caller is not added twice.
//   DQ_FIREWALL_KEY=AGENT_KEY npx tsx examples/call-centre.ts '{"name": "Peggy Lindholm", "address": "100 Main St", "zip": "43023"}'
import { createInterface } from "node:readline";
import { type Answer, type CheckResult, createClient, type Prompt } from "dq-firewall/client";

const { DQ_FIREWALL_URL: url = "http://127.0.0.1:8080", DQ_FIREWALL_KEY: key = "" } = process.env;
const firewall = createClient({ url, key });
const terminal = createInterface({ input: process.stdin });
const typedLines = terminal[Symbol.asyncIterator]();

async function typed(question: string): Promise<string> {
  console.log(question);
  return (await typedLines.next()).value?.trim() ?? "";
}

async function ask({ kind, question, field, options }: Prompt, { fields }: CheckResult): Promise<Answer> {
  if (kind === "provide") {
    const value = await typed(`${question} (Enter skips)`);
    // A unit may be asked for in the street's own field, and is then added to it.
    return value ? { [field]: `${fields[field]?.source ?? ""} ${value}`.trim() } : "keep";
  }
  const menu = options.map(({ label }, index) => `  ${index + 1}. ${label}`);
  return options[Number(await typed([question, ...menu].join("\n"))) - 1]?.id ?? "keep";
}

/** The caller's own word on a possible duplicate outranks the model. */
async function entityOf({ duplicates: [best] }: CheckResult): Promise<string | undefined> {
  if (best?.decision !== "possible" || !("record" in best)) return undefined;
  const reply = await typed(`Is the caller ${Object.values(best.record).join(", ")}? (y, n, or Enter if unsure)`);
  if (reply === "y") return best.entityId;
  return reply === "n" ? "new" : undefined;
}

const { request, result } = await firewall.settle({ record: JSON.parse(process.argv[2] ?? "{}"), system: "crm" }, ask);
if (result.verdict === "accept") {
  const { stored } = await firewall.store({ ...request, entity: await entityOf(result) });
  console.log(`${stored.outcome} ${stored.entityId}`);
} else {
  const invalid = Object.entries(result.fields).filter(([, { status }]) => status === "invalid");
  for (const [name, { reasons }] of invalid) console.log(`Ask again for ${name}. ${reasons[0]?.message}`);
  process.exitCode = 1;
}
terminal.close();
