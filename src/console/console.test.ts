import { readFile } from "node:fs/promises";
import Papa from "papaparse";
import type { BrowserContext } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { KNOWN_CUSTOMER, townAsCsv } from "../demo/town.js";
import { hasBrowser, launchBrowser } from "../testing/browser.js";
import { ConsolePage } from "../testing/console-page.js";
import { useService } from "../testing/service.js";

const CONTACTS = "/v1/collections/contacts";
const MARKUP = `<img src=x onerror="document.title='run'"><b>bold</b>`;
const HOME = { address: "14 Alder Row", city: "Dayton", state: "OH", zip: "45402" };

const FILE = `id,kunde,E-mail,Born
1,NORA QUILLFEATHER,nora@gmial.com,25/04/1980
2,tomas ekwueme,tomas@example.org,03/04/1975
3,Ida Brandvold,not an address,
`;

describe.skipIf(!hasBrowser)("the console, in Chromium", () => {
  const service = useService();
  let context: BrowserContext;
  let steward: ConsolePage;

  const entityOf = async (id) => (await service.api.call("GET", `${CONTACTS}/records/${id}`)).entityId;

  beforeAll(async () => {
    const { api } = service;
    await api.call("PUT", "/v1/reference/addresses/town", townAsCsv(), { "content-type": "text/csv" });
    await api.store(CONTACTS, "known", KNOWN_CUSTOMER);
    await api.store(CONTACTS, "elder", { name: "Walter Ostrowski", ...HOME, dob: "1950-02-11", note: MARKUP });
    await api.store(CONTACTS, "younger", { Full_Name: "Walter Ostrowski", ...HOME, dob: "1984-09-30" });
    await api.store(CONTACTS, "faulty", { name: "Priya Raman", email: MARKUP });
    context = await (await launchBrowser()).newContext({ reducedMotion: "reduce" });
  });
  beforeEach(async () => {
    steward = await ConsolePage.open(context, `${service.url}/#key=${service.api.key}`);
  });
  afterEach(async () => {
    await steward.page.close();
    expect(steward.faults).toEqual([]);
  });
  afterAll(() => context?.browser().close());

  test("the first start's link signs in, and the key leaves the address bar", async () => {
    await steward.see("Type a record, or pick an example");
    expect(steward.page.url()).toBe(`${service.url}/#/try`);
  });

  test("a record's question is answered, and its duplicate explained", async () => {
    await steward.click("A returning customer");
    await steward.audit("Is that North or South Main Street?");
    await steward.click("100 S MAIN ST");
    await steward.see("This record would be stored");
    expect(await (await steward.find("table", "Evidence for and against")).innerText()).toContain(
      "First name nickname",
    );
  });

  test("a possible duplicate is merged from the keyboard, and the merge undone", async () => {
    await steward.visit("Review queue");
    await steward.audit("Are these the same?");
    expect(await steward.page.locator("mark").allInnerTexts()).toEqual(["1950-02-11", "1984-09-30"]);

    await steward.page.keyboard.press("s");
    await steward.see("No possible duplicates are waiting");
    expect(await entityOf("younger")).toBe(await entityOf("elder"));

    await steward.page.keyboard.press("u");
    await steward.see("Are these the same?");
    expect(await entityOf("younger")).not.toBe(await entityOf("elder"));
    await steward.click("Decisions", "tab");
    await steward.audit("Undone");
  });

  test("a record's markup stays text", async () => {
    const expectOnlyText = async () => {
      await steward.audit(MARKUP);
      expect(await steward.page.locator("main img, main b:text-is('bold')").count()).toBe(0);
    };
    await steward.visit("Review queue");
    await steward.click(/^Flagged records/, "tab");
    await expectOnlyText();
    await steward.visit("Master");
    await steward.page.getByRole("searchbox").fill("elder");
    await expectOnlyText();
    await steward.click("Walter Ostrowski", "link");
    await steward.see("Golden record");
    await expectOnlyText();
  });

  test("an entity is merged with another, split again, and erased", async () => {
    await steward.page.goto(`${service.url}/#/master/${await entityOf("elder")}`);
    await steward.inDialog("Merge with another", "Merge", async () => {
      await steward.page.getByRole("searchbox").fill("younger");
      await steward.click("Choose");
    });
    await steward.click("younger", "checkbox");
    await steward.inDialog("Split off", "Split", async () => {
      await steward.click("Split");
      await steward.click("Overrule the earlier decisions", "checkbox");
    });
    await steward.see("made of 1 record.");
    const id = await entityOf("elder");
    await steward.inDialog("Erase", "Erase", () => steward.type(/^Type/, id));
    expect((await service.api.send("GET", `${CONTACTS}/records/elder`)).status).toBe(404);
    expect(await entityOf("younger")).not.toBe(id);
  });

  test("a file is mapped, checked, corrected as suggested, and downloaded", async () => {
    const { page } = steward;
    await steward.visit("Files");
    await steward.audit("No files yet");
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "fair.csv", mimeType: "text/csv", buffer: Buffer.from(FILE) });
    await steward.audit("Is each column understood?");
    await page.getByLabel("Read kunde as").selectOption("Name");
    await page.getByLabel("Read Born as").selectOption("Birth date");
    await steward.click("Check the file");
    await steward.audit("Nothing has been stored");

    await steward.click("nora@gmail.com");
    await steward.click("Apply 1 approval");
    await page.getByRole("heading", { name: "Suggestions" }).waitFor({ state: "detached" });
    await steward.click("Download");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      steward.click("Cleaned values (CSV)", "menuitem"),
    ]);

    expect(download.suggestedFilename()).toBe("fair-cleaned.csv");
    expect(
      Papa.parse(await readFile(await download.path(), "utf8"), { header: true, skipEmptyLines: true }).data,
    ).toMatchObject([
      { id: "1", kunde: "Nora Quillfeather", "E-mail": "nora@gmail.com", Born: "1980-04-25" },
      { id: "2", kunde: "Tomas Ekwueme", "E-mail": "tomas@example.org", Born: "1975-04-03" },
      { id: "3", kunde: "Ida Brandvold", "E-mail": "not an address" },
    ]);
  });

  test("a rule is written, tested, edited and published, and only then applies", async () => {
    const verdictOf = async (depot) => (await service.api.check(CONTACTS, { depot })).verdict;
    await steward.visit("Knowledge base");
    await steward.inDialog("New domain", "Save to the draft", () => steward.type("Name", "depot"));
    await steward.inDialog("Add a rule", "Save to the draft", async () => {
      await steward.type("Name", "Depot code");
      await (await steward.find("combobox", "Test")).selectOption("fit the pattern");
      await steward.type("Compared with", "aa-nn");
      await steward.type("Test a value", "OH-123");
      await steward.audit("does not meet the rule");
    });
    await steward.inDialog("Edit", "Save to the draft", () => steward.type("Compared with", "aa-nnn"));
    await steward.audit("It must fit the pattern aa-nnn");
    expect(await verdictOf("OH-12")).toBe("accept");

    await steward.click("Preview and publish", "tab");
    await steward.audit("Newly rejected");
    await steward.inDialog("Publish", "Publish");
    await steward.see("Version 2 is in use");
    expect([await verdictOf("OH-12"), await verdictOf("OH-123")]).toEqual(["reject", "accept"]);
  });

  test("a cut-off is moved from the keyboard and saved to the draft", async () => {
    await service.api.store(CONTACTS, "known-again", KNOWN_CUSTOMER);
    await steward.visit("Match tuning");
    await steward.audit("At the merge cut-off");
    await (await steward.find("slider", "Merge cut-off")).press("ArrowRight");
    await steward.click("Save to the draft");
    await steward.see("changes that are not in use yet");
    const { matching } = (await service.api.call("GET", "/v1/knowledge-bases/contacts")).draft;
    expect(matching.match).toBeGreaterThan(0.9);
    expect(matching.possible).toBeCloseTo(0.2);
  });

  test("axe finds nothing serious on the remaining screens", async () => {
    const landmarks = {
      Dashboard: "Verdicts by key",
      Master: "Largest entities",
      Collections: "New collection",
      "Reference data": "In use",
      Keys: "No keys yet",
    };
    for (const [screen, text] of Object.entries(landmarks)) {
      await steward.visit(screen);
      await steward.audit(text);
    }
  });

  test("a draft is saved as JSON, given a field with parts, and discarded", async () => {
    const draftNow = async () => (await service.api.call("GET", "/v1/knowledge-bases/contacts")).draft;
    await steward.visit("Knowledge base");
    await steward.click("Document", "tab");
    await steward.type("The draft, as JSON", JSON.stringify({ domains: { colour: {}, size: {} } }));
    await steward.click("Save to the draft");
    await steward.see("The draft was saved.");

    await steward.click("Across fields", "tab");
    await steward.inDialog("Add a field", "Save to the draft", async () => {
      await steward.type("Field", "variant");
      const parts = steward.page.getByLabel("Its parts, in order").first();
      for (const part of ["colour", "size"]) {
        expect(await (await steward.find("button", "Save to the draft")).isDisabled()).toBe(true);
        await parts.fill(part);
        await parts.press("Enter");
      }
      await parts.blur();
    });
    expect((await draftNow()).composites).toEqual({ variant: { domains: ["colour", "size"] } });

    await steward.click("Preview and publish", "tab");
    await steward.inDialog("Discard", "Discard");
    await steward.see("Everything is published");
    expect((await draftNow()).composites).toBeUndefined();
  });

  test("a key is revoked, and a file, reference data and a collection are deleted", async () => {
    const { api } = service;
    await api.call("POST", "/v1/keys", { role: "till", name: "Old till" });
    await steward.visit("Keys");
    await steward.inDialog("Revoke", "Revoke");
    await steward.see("No keys yet");

    const job = await api.call("POST", `${CONTACTS}/jobs?mode=check`, FILE, { "content-type": "text/csv" });
    await steward.page.goto(`${service.url}/#/files/${job.id}`);
    await steward.inDialog("Delete", "Delete");
    expect((await api.send("GET", `/v1/jobs/${job.id}`)).status).toBe(404);

    await steward.visit("Reference data");
    await steward.inDialog("Delete", "Delete");
    expect((await api.call("GET", "/v1/reference/addresses")).sets).toEqual([]);

    await steward.visit("Collections");
    await steward.inDialog("New collection", "Create", () => steward.type("Name", "annex"));
    await steward.page.getByRole("row", { name: "annex" }).getByRole("button", { name: "Delete" }).click();
    await steward.page.getByRole("dialog").waitFor();
    await steward.type(/^Type/, "annex");
    await steward.click("Delete");
    await steward.see("annex was deleted.");
    expect((await api.send("GET", "/v1/collections/annex")).status).toBe(404);
  });

  test("the API reference calls the service with the console's key", async () => {
    await steward.visit("API reference");
    await steward.audit("Check one record");
    await steward.page.getByText("Say what the calling key was granted").click();
    await steward.click("Execute");
    await steward.see(`"name": "ADMIN_KEY"`);
  });

  test("a wrong key is told so", async () => {
    await steward.page.goto(`${service.url}/#key=mistyped`);
    await steward.audit("The key is unknown or has been revoked.");
  });
});
