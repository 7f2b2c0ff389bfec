import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { townAsCsv } from "../demo/town.js";
import { hasBrowser, launchBrowser, seriousViolations } from "../testing/browser.js";
import { reactFormScript } from "../testing/react-form.js";
import { useService } from "../testing/service.js";
import { standIn } from "../testing/stand-in.js";

const WIDGET = readFileSync(new URL("../../dist/web/widget.js", import.meta.url));
/** So that a busy machine is not taken for a slow service. */
const PATIENT = 'data-timeout-ms="60000"';

const field = (name, more = "") => `<label>${name} <input name="${name}" ${more}></label>`;
const addressOf = (prefix = "") => ["address", "city", "zip"].map((name) => field(prefix + name)).join("");
const formOf = (...fields) => `<form method="post">${fields.join("")}<button name="go" value="1">Send</button></form>`;

test("the widget is under 10 KB gzipped", () => {
  expect(gzipSync(WIDGET).length).toBeLessThan(10_000);
});

describe.skipIf(!hasBrowser)("in Chromium", () => {
  const service = useService();
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
    await service.api.call("PUT", "/v1/reference/addresses/town", townAsCsv(), { "content-type": "text/csv" });
  });
  afterAll(() => browser.close());

  async function newPage() {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    onTestFinished(() => page.close());
    return page;
  }

  /** A shop on an origin of its own, which answers a post with its fields. */
  async function openShop(main, { tag = PATIENT, script = "", origins } = {}) {
    const shop = await standIn(async (request, response) => {
      if (request.url === "/app.js") return response.end(script);
      response.setHeader("content-type", "text/html; charset=utf-8");
      const posted = Object.fromEntries(new URLSearchParams(await text(request)));
      if (request.method === "POST") return response.end(`<pre>${JSON.stringify(posted)}</pre>`);
      response.end(`<!doctype html><html lang="en"><title>Shop</title><main>${main}</main><script src="app.js"></script>
        <script src="${service.url}/widget.js" data-key="${key}" ${tag}></script>`);
    });
    const { key } = await service.api.as("public", { origins: origins ?? [shop.url] });
    const page = await newPage();
    await page.goto(shop.url);
    return {
      page,
      async type(values) {
        for (const [name, value] of Object.entries(values)) await page.fill(`[name="${name}"]`, value);
      },
      click: (name) => page.getByRole("button", { name, exact: true }).click(),
      posted: async () => JSON.parse(await page.locator("pre").textContent()),
    };
  }

  const mainStreet = { address: "100 Main St", city: "Granville", zip: "43023" };

  test("asks North or South, and the shop's server stores the answer", async () => {
    const { page, type, click, posted } = await openShop(formOf(field("name"), addressOf()));
    await type({ name: "ANA RUIZ", ...mainStreet });
    await page.keyboard.press("Enter");
    await page.locator(".dq-notice:focus", { hasText: "North or South" }).waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await click("100 S MAIN ST");
    await click("Send");

    const { "dq-answers": answers, go, ...record } = await posted();
    expect({ go, ...record }).toEqual({ go: "1", name: "ANA RUIZ", ...mainStreet, address: "100 S MAIN ST" });
    const request = { record, answers: JSON.parse(answers), unattended: true };
    const stored = await service.api.call("POST", "/v1/collections/contacts/records", request);
    expect(stored).toMatchObject({ verdict: "accept", record: { name: "Ana Ruiz", address: "100 S MAIN ST" } });
  });

  test("asks of billing and shipping apart, and keeps what was typed", async () => {
    const { page, type, click, posted } = await openShop(formOf(addressOf("billing_"), addressOf("shipping_")));
    await type({ billing_address: "100 Main St", billing_city: "Granville", billing_zip: "43023" });
    await type({ shipping_address: "104 Orchard Ave", shipping_city: "Granville", shipping_zip: "43023" });
    await page.keyboard.press("Tab");
    await click("104 W ORCHARD AVE");
    await page.getByRole("group", { name: "North or South" }).getByText("Keep what I typed").click();
    await click("Send");

    const { "dq-answers": answers, ...record } = await posted();
    expect(record).toMatchObject({ billing_address: "100 Main St", shipping_address: "104 W ORCHARD AVE" });
    const result = await service.api.check("/v1/collections/contacts", record, { answers: JSON.parse(answers) });
    expect(result.verdict).toBe("accept");
  });

  test("forgets an answer once its field is changed", async () => {
    const { page, type, click } = await openShop(formOf(addressOf()));
    await type(mainStreet);
    await page.keyboard.press("Tab");
    await page.getByRole("group", { name: "North or South" }).getByText("Keep what I typed").click();
    await type({ address: "104 Orchard Ave" });
    await page.keyboard.press("Enter");
    await page.getByRole("group", { name: "East or West" }).waitFor();
    expect(await page.locator("[name=dq-answers]").count()).toBe(0);
    await click("104 E ORCHARD AVE");
  });

  test("shows a late reply while the customer types on, but not for a field that has changed", async () => {
    const { page, type } = await openShop(formOf(field("email"), field("phone")));
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/check", (route) => held.then(() => route.continue()));
    await type({ phone: "555 01", email: "ana@gmial.com" });
    await type({ phone: "740 555 01" });
    release();
    await page.locator(".dq-notice").first().waitFor();
    expect(await page.locator(".dq-text").allTextContents()).toEqual(["Did you mean ana@gmail.com?"]);
  });

  test("is worked from the keyboard: type-ahead, a question, an invalid value kept", async () => {
    const states =
      '<label>state <select name="state"><option></option><option value="OH">Ohio</option></select></label>';
    const { page, posted } = await openShop(formOf(addressOf(), states, field("phone")));
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab");
    await page.keyboard.type("104 orch");
    await page.getByRole("option", { name: "104 W ORCHARD AVE" }).waitFor();
    await press("ArrowDown", "ArrowDown");
    expect(await seriousViolations(page)).toEqual([]);
    await press("Enter", "Tab", "Tab", "Tab", "Tab");
    await page.keyboard.type("555 01");
    await press("Enter");
    await page.locator(".dq-invalid:focus").waitFor();
    expect(await page.getAttribute("[name=phone]", "aria-invalid")).toBe("true");
    expect(await page.getByRole("status").textContent()).toBe(await page.locator(".dq-text").textContent());
    await press("Tab", "Enter", "Enter");
    const address = { address: "104 W ORCHARD AVE", city: "GRANVILLE", state: "OH", zip: "43023" };
    expect(await posted()).toEqual({ ...address, phone: "555 01", go: "1" });
  });

  test("changes the state of React's controlled inputs, and submits once", async () => {
    const { page, type, click, posted } = await openShop("", { script: await reactFormScript() });
    await type({ email: "ana@gmial.com", ...mainStreet });
    await page.keyboard.press("Enter");
    await page.getByRole("group", { name: "North or South" }).waitFor();
    await click("ana@gmail.com");
    await click("100 N MAIN ST");
    await click("Send");
    expect(await posted()).toEqual([{ ...mainStreet, email: "ana@gmail.com", address: "100 N MAIN ST" }]);
  });

  test("takes the page's texts and colours, mends a repeated email, and sends no secret", async () => {
    const texts = JSON.stringify({ keep: "Así está bien", "email.address": "¿Quiso decir <b>{options}?" });
    const fields = [field("email"), field("confirm_email"), field("password", "type=password"), field("card_name")];
    const style = "<style>form { --dq-accent: rgb(0, 80, 0) }</style>";
    const { page, type, click, posted } = await openShop(style + formOf(...fields), {
      tag: `${PATIENT} data-texts='${texts}'`,
    });
    const sent = [];
    page.on("request", (request) => request.url().endsWith("/check") && sent.push(request.postDataJSON().record));
    await type({ password: "secret", card_name: "A RUIZ", confirm_email: "ana@gmial.com", email: "ana@gmial.com" });
    await page.keyboard.press("Tab");
    const notice = page.getByRole("group", { name: "¿Quiso decir <b>ana@gmail.com?" });
    expect(await notice.evaluate((element) => getComputedStyle(element).borderColor)).toBe("rgb(0, 80, 0)");
    expect(await notice.getByRole("button").allTextContents()).toEqual(["ana@gmail.com", "Así está bien"]);
    await click("ana@gmail.com");
    await click("Send");
    expect(await posted()).toMatchObject({ email: "ana@gmail.com", confirm_email: "ana@gmail.com" });
    expect(new Set(sent.flatMap(Object.keys))).toEqual(new Set(["email"]));
  });

  test.each(["stopped", "slow", "refusing this origin"])("submits when the service is %s", async (state) => {
    const silent = await standIn(() => undefined);
    if (state === "stopped") silent.stop();
    const away = { tag: `data-url="${silent.url}" data-timeout-ms="300"` };
    const options = state === "refusing this origin" ? { origins: ["https://shop.example.org"] } : away;
    const { type, click, posted } = await openShop(formOf(addressOf()), options);
    await type(mainStreet);
    await click("Send");
    expect(await posted()).toEqual({ ...mainStreet, go: "1" });
  });

  test("the demo page works under its content security policy", async () => {
    const page = await newPage();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(`${service.url}/demo#key=${(await service.api.as("public")).key}`);
    await page.getByLabel("Full name").fill("ana ruiz");
    await page.getByLabel("Ship to another address").check();
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole("button", { name: "Place order" }).click();
    await page.getByRole("cell", { name: "Ana Ruiz", exact: true }).waitFor();
    expect(errors).toEqual([]);
  });
});
