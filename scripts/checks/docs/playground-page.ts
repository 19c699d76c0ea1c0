// What a reader does on the playground's page.
import type { BrowserContextOptions, Page } from "playwright-core";
import { inTab, type Site, visit } from "./site.js";

export const waitForStatus = (page: Page, hasText: string | RegExp): Promise<void> =>
  page.locator(".status", { hasText }).waitFor();
export const outputOf = (page: Page): Promise<string> => page.locator(".output").innerText();

/** By the editor's own commands. `fill` selects in the DOM, where the editor can put its cursor back meanwhile. */
export async function setProgram(page: Page, program: string): Promise<void> {
  const editor = page.locator(".cm-content");
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, program);
}

export async function start(page: Page, program: string): Promise<void> {
  await setProgram(page, program);
  await page.getByRole("button", { name: "Run", exact: true }).click();
}

export async function run(page: Page, program: string): Promise<string> {
  await start(page, program);
  await waitForStatus(page, /Finished|Failed/);
  return outputOf(page);
}

export const programIn = async (page: Page): Promise<string> =>
  (await page.locator(".cm-line").allTextContents()).join("\n");

export async function type(page: Page, before: string, keys: string): Promise<void> {
  await setProgram(page, before);
  await page.keyboard.type(keys);
}

export const inPlayground = (
  site: Site,
  options: BrowserContextOptions,
  work: (page: Page) => Promise<void>,
): Promise<void> =>
  inTab(site, options, async (page) => {
    await visit(page, `${site.root}playground.html`);
    await waitForStatus(page, "Finished.");
    await work(page);
  });
