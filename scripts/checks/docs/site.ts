// The built site, served under a sub-path and opened in a browser.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { SITE_DIRECTORY } from "../../../docs/.vitepress/contents.js";
import { siteServer } from "../../docs/site-server.js";
import { ROOT } from "../../lib/run.js";
import { serve } from "../../lib/serve.js";
import type { Service } from "../../lib/service.js";

export const DIRECTORY = join(ROOT, SITE_DIRECTORY);
export const SUB_PATH = "/team/docs/";

export const PAGES = readdirSync(DIRECTORY, { recursive: true, encoding: "utf8" }).filter(
  (name) => name.endsWith(".html") && !["reference.html", "404.html"].includes(name),
);

export function serveUnderSubPath(): Promise<Service> {
  const files = siteServer();
  return serve((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
}

export interface Site {
  browser: Browser;
  /** It ends with a slash. */
  root: string;
}

/** Opens a tab, and fails if the site throws, misses a file, or asks for anything outside itself. */
export async function inTab(
  { browser, root }: Site,
  options: BrowserContextOptions,
  work: (page: Page) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(`${page.url().slice(0, 100)}: ${error.message}`));
  page.on("websocket", (socket) => problems.push(`A socket to ${socket.url()}`));
  page.on("response", (response) => response.status() >= 400 && problems.push(`${response.url()} is missing`));
  await page.route(
    (url) => !url.href.startsWith(root),
    (route) => {
      problems.push(`A request to ${route.request().url()}`);
      return route.abort();
    },
  );
  await work(page);
  await page.close();
  assert.deepEqual(problems, []);
}

/** Waits until the page's scripts have taken over. */
export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction('document.querySelector("#app").__vue_app__');
}

/** Whether an element's first line can be seen, past any scrolling and whatever lies over it. */
export const isOnScreen = (page: Page, selector: string): Promise<boolean> =>
  page.locator(selector).evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 4, top + 8));
  });
