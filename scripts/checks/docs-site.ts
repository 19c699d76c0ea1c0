// Opens the built site in Chromium, from a file and from its server. With --screenshot, it renews the README's picture.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { inBrowser } from "../lib/browser.js";
import { ROOT } from "../lib/run.js";
import { startService, using } from "../lib/service.js";

const OPERATION = "GetCombinedImages";
const SHOWN = [
  "svc-container-image:read",
  "limit is 1 to 100",
  "Filter fields:",
  "Sort fields:",
  "Paging:",
  "Evidence:",
];

async function checkLinks(page: Page): Promise<void> {
  const links = await page
    .locator('a[href^="#/section/"]')
    .evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  assert.ok(links.length > 0, "The guides have no links to check");
  for (const link of links)
    assert.ok(await page.locator(`[data-section-id="${link?.slice(1)}"]`).count(), `${link} leads nowhere`);
}

async function checkSearch(page: Page): Promise<void> {
  await page.getByTestId("search-trigger").click();
  await page.getByPlaceholder("Search docs").fill(OPERATION);
  await page.locator('[data-component-name="Search/SearchItem"]', { hasText: OPERATION }).first().click();
  await page.waitForURL(new RegExp(OPERATION, "i"));

  const operation = page.locator(`[data-section-id="/images/${OPERATION.toLowerCase()}"]`).first();
  for (const text of [...SHOWN, `client.images.${OPERATION}(`, '"highest_vulnerability_severity":']) {
    await operation.filter({ hasText: text }).waitFor();
  }
  if (process.argv.includes("--screenshot")) await page.screenshot({ path: join(ROOT, "docs/screenshot.png") });
  await operation.getByText("TypeScript").first().click();
  await page.getByText("curl", { exact: true }).locator("visible=true").first().click();
  await operation.filter({ hasText: "curl -G" }).waitFor();
}

async function checkSite(browser: Browser, address: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 800 } });
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("websocket", (socket) => problems.push(`A socket to ${socket.url()}`));
  await page.route("**", (route) => {
    const url = route.request().url();
    if (url === address) return route.continue();
    problems.push(`A request to ${url}`);
    return route.abort();
  });

  await page.goto(address, { waitUntil: "networkidle" });
  await checkLinks(page);
  await checkSearch(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.waitForFunction("document.documentElement.scrollWidth <= innerWidth");
  assert.deepEqual(problems, []);
  await page.close();
  console.log(`From ${new URL(address).protocol} the search found ${OPERATION}, and nothing left the page.`);
}

await inBrowser(async (browser) => {
  await using(startService(process.execPath, ["--import", "tsx", "scripts/docs/serve.ts", "0"]), (url) =>
    checkSite(browser, `${url}/`),
  );
  await checkSite(browser, pathToFileURL(join(ROOT, "docs/site/index.html")).href);
});
