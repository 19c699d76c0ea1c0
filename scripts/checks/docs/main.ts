// Tests the built site in Chromium. Name some checks to run only those. With --screenshot, it only renews the README's picture.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { inBrowser } from "../../lib/browser.js";
import { ROOT } from "../../lib/run.js";
import { startService, using } from "../../lib/service.js";
import { checkCopying } from "./copying.js";
import { checkDrafts } from "./drafts.js";
import { checkEditor } from "./editor.js";
import { checkNavigation, checkPlace, checkWrongAddresses } from "./navigation.js";
import { checkContrast, checkEveryPage, checkMarkdown } from "./pages.js";
import { checkPlayground } from "./playground.js";
import { checkSearch } from "./search.js";
import { DIRECTORY, inTab, serveUnderSubPath, type Site, SUB_PATH, visit } from "./site.js";

async function checkSingleFile(browser: Browser): Promise<void> {
  const root = pathToFileURL(join(DIRECTORY, "reference.html")).href;
  await inTab({ browser, root }, {}, async (page) => {
    await page.goto(root, { waitUntil: "networkidle" });
    await page.getByTestId("search-trigger").click();
    await page.getByPlaceholder("Search docs").fill("GetCombinedImages");
    await page.locator('[data-component-name="Search/SearchItem"]', { hasText: "Search images" }).first().click();
    const operation = page.locator('[data-section-id="/images/getcombinedimages"]').first();
    for (const hasText of ["svc-container-image:read", "Filter fields:", "client.images.GetCombinedImages("]) {
      await operation.filter({ hasText }).waitFor();
    }
  });
  console.log("The single-file reference opens from disk, and its search works.");
}

async function checkOwnServer(browser: Browser): Promise<void> {
  await using(startService(process.execPath, ["--import", "tsx", "scripts/docs/serve.ts", "0"]), async (url) => {
    await checkNavigation({ browser, root: `${url}/` });
    assert.equal((await fetch(`${url}/no-such-page`)).status, 404);
  });
}

function takeScreenshot(site: Site): Promise<void> {
  return inTab(site, { viewport: { width: 1280, height: 800 } }, async (page) => {
    await visit(page, `${site.root}playground.html`);
    await page.getByText("Finished.").waitFor();
    await page.getByText("Types are on.").waitFor();
    await page.locator(".requests summary").last().click();
    await page.locator(".cm-line").getByText('"Critical"').click();
    await page.keyboard.press("End");
    await page.keyboard.press("Enter");
    await page.keyboard.type('sort: "hi');
    await page.locator(".cm-completionLabel").first().waitFor();
    await page.screenshot({ path: join(ROOT, "docs/screenshot.png") });
  });
}

const CHECKS: Record<string, (site: Site) => Promise<unknown>> = {
  search: checkSearch,
  navigation: checkNavigation,
  place: checkPlace,
  addresses: checkWrongAddresses,
  markdown: checkMarkdown,
  contrast: checkContrast,
  pages: async (site) => checkPlayground(site, await checkEveryPage(site)),
  editor: checkEditor,
  drafts: checkDrafts,
  copying: checkCopying,
  server: ({ browser }) => checkOwnServer(browser),
  singleFile: ({ browser }) => checkSingleFile(browser),
};

await inBrowser((browser) =>
  using(serveUnderSubPath(), async (url) => {
    const site = { browser, root: url + SUB_PATH };
    if (process.argv.includes("--screenshot")) return takeScreenshot(site);
    for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS)) {
      const check =
        CHECKS[name] ?? assert.fail(`There is no check "${name}". Choose from ${Object.keys(CHECKS).join(", ")}.`);
      await check(site);
    }
  }),
);
