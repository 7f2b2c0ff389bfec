// A sign-up form. The widget asks the customer's questions; this server stores the record with the answers.
//   DQ_FIREWALL_KEY=TILL_KEY PUBLIC_KEY=PUBLIC_KEY npx tsx examples/web-form.ts
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { createClient } from "dq-firewall/client";

const { DQ_FIREWALL_URL: url = "http://127.0.0.1:8080", DQ_FIREWALL_KEY: key = "", PUBLIC_KEY, PORT } = process.env;
const firewall = createClient({ url, key });

const FIELDS = { name: "Name", email: "Email", address: "Street", city: "City", state: "State", zip: "ZIP code" };
const MOST_FORM_BYTES = 16_000;

const inputs = Object.entries(FIELDS).map(([name, label]) => `<p><label>${label} <input name="${name}"></label></p>`);
const page = `<!doctype html><html lang="en"><title>Sign up</title>
<form method="post">${inputs.join("")}<button>Sign up</button></form>
<script src="${url}/widget.js" data-key="${PUBLIC_KEY}" defer></script>`;

async function signUp(form: URLSearchParams): Promise<void> {
  const record = Object.fromEntries(Object.keys(FIELDS).map((name) => [name, form.get(name)]));
  const answers = JSON.parse(form.get("dq-answers") ?? "{}");
  // The customer has left the form, so the record is stored whatever its verdict.
  const { stored, verdict } = await firewall.store({ record, answers, unattended: true, system: "web" });
  console.log(`${stored.outcome} ${stored.recordId} (${verdict})`);
}

const server = createServer(async (request, response) => {
  if (request.method !== "POST") return response.setHeader("content-type", "text/html; charset=utf-8").end(page);
  const isShort = Number(request.headers["content-length"]) <= MOST_FORM_BYTES;
  if (!isShort) return response.writeHead(413).end();
  try {
    await signUp(new URLSearchParams(await text(request)));
    response.end("Thank you.");
  } catch (error) {
    // To take sign-ups while the service is away, queue them as till.ts does.
    console.error(`${error}`);
    response.writeHead(503).end("That did not work. Please try again.");
  }
});

server.listen(Number(PORT ?? 3000), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
