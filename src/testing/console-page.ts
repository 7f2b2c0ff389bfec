import type { BrowserContext, Locator, Page } from "playwright-core";
import { seriousViolations } from "./browser.js";

const PATIENCE_MS = 45_000;
const BUSY = "[aria-label=Loading], [data-loading], [aria-busy=true]";

/** The console in a browser tab, driven as a steward would drive it. */
export class ConsolePage {
  /** Uncaught errors, and whatever the content security policy refused. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", ({ message }) => this.faults.push(message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
  }

  static async open(context: BrowserContext, link: string): Promise<ConsolePage> {
    const opened = new ConsolePage(await context.newPage());
    await opened.page.goto(link);
    return opened;
  }

  /** Looks inside the dialog while one is open. */
  async find(role: Parameters<Page["getByRole"]>[0], name: string | RegExp): Promise<Locator> {
    const dialog = this.page.getByRole("dialog");
    return ((await dialog.count()) > 0 ? dialog : this.page).getByRole(role, { name, exact: true }).first();
  }

  async click(name: string | RegExp, role: Parameters<ConsolePage["find"]>[0] = "button"): Promise<void> {
    await (await this.find(role, name)).click();
  }

  async type(name: string | RegExp, text: string): Promise<void> {
    await (await this.find("textbox", name)).fill(text);
  }

  /** Presses the button that opens a dialog, fills it in, and presses `verb`. */
  async inDialog(opener: string, verb: string, fill?: () => Promise<unknown>): Promise<void> {
    await this.click(opener);
    await this.page.getByRole("dialog").waitFor();
    await fill?.();
    await this.click(verb);
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async visit(screen: string): Promise<void> {
    await this.page.getByRole("navigation").getByRole("link", { name: screen }).click();
  }

  /** Waits until the text is shown and nothing is loading. */
  async see(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
    await this.page.locator(BUSY).first().waitFor({ state: "detached" });
  }

  /** Also records what axe finds among the faults. */
  async audit(text: string | RegExp): Promise<void> {
    await this.see(text);
    // A notice that is fading has no true contrast.
    await this.page.evaluate("Promise.allSettled(document.getAnimations().map(({ finished }) => finished))");
    this.faults.push(...(await seriousViolations(this.page)));
  }
}
