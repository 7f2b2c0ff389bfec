import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import type { AxeResults } from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM || onPath.find(existsSync);

/** For `describe.skipIf`. */
export const hasBrowser = executablePath !== undefined;

/** Starts the `chromium` that CHROMIUM names, or else the one on PATH. */
export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });

const SERIOUS_IMPACTS = ["serious", "critical"];

/** What axe finds seriously wrong with the page as it stands, one line for each element. */
export async function seriousViolations(page: Page): Promise<string[]> {
  // Evaluated rather than added as a script, which a content security policy would refuse.
  const source = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(source);
  const { violations } = await page.evaluate<AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => SERIOUS_IMPACTS.includes(impact ?? ""))
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}
