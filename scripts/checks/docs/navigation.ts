// Moving about the site.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { ROOT } from "../../lib/run.js";
import { inTab, isOnScreen, type Site, visit } from "./site.js";

export async function checkNavigation(site: Site): Promise<void> {
  await inTab(site, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await visit(page, `${site.root}getting-started.html`);
    await page.locator(".language-ts button.copy").first().click();
    assert.match(await page.evaluate<string>("navigator.clipboard.readText()"), /^import \{ createClient \}/);

    // The sidebar's links must still work from a page at another depth than the first.
    for (const name of ["All operations", "Read a whole list"]) {
      await page.locator(".VPSidebar").getByRole("link", { name }).click();
      await page.getByRole("heading", { level: 1, name }).waitFor();
    }
    await page.locator(".vp-doc").getByRole("link", { name: "GetCombinedImages" }).first().click();
    await page.getByRole("heading", { level: 1, name: "Search images" }).waitFor();

    await visit(page, `${site.root}operations/oauth2RevokeToken.html`);
    await page.waitForTimeout(500);
    assert.ok(await isOnScreen(page, ".VPSidebar .is-active"), "The sidebar's current item is out of view");

    for (const name of ["openapi.json", "openapi.yaml", "openapi.read-only.json", "workflows.arazzo.yaml"]) {
      assert.equal(await (await fetch(site.root + name)).text(), readFileSync(join(ROOT, "generated", name), "utf8"));
    }
  });
  console.log("Copying a sample, moving between pages and downloading the spec work.");
}

/** The Command tab is much shorter than the first one, so choosing it moves all that follows. */
async function checkDeepLink(page: Page, { root }: Site): Promise<void> {
  const topOf = async (selector: string): Promise<number> => {
    await page.waitForTimeout(700);
    return Math.round((await page.locator(selector).boundingBox())?.y ?? NaN);
  };
  await page.locator(".vp-code-group label", { hasText: "Command" }).click();
  await page.goto("about:blank");
  await visit(page, `${root}operations/GetCombinedImages.html#parameters`);
  const top = await topOf("#parameters");
  assert.ok(top >= 0 && top < 200, `The heading is at ${top} px`);
  assert.ok(await isOnScreen(page, ".outline-link[href='#parameters']"), "The page has no outline");

  await visit(page, `${root}operations/GetCombinedImages.html`);
  await page.evaluate("scrollTo(0, 900)");
  const place = await topOf("#parameters");
  // With slow scripts, VitePress starts after the browser has returned to the place.
  await page.route("**/*.lean.js", (route) => sleep(300).then(() => route.continue()));
  await page.reload();
  await page.waitForFunction('document.querySelector("#app").__vue_app__');
  assert.equal(await topOf("#parameters"), place);
}

async function checkForwardAndAnchor(page: Page, { root }: Site): Promise<void> {
  await visit(page, `${root}errors.html`);
  await page.locator(".VPSidebar").getByRole("link", { name: "Filter and sort" }).click();
  await page.getByRole("heading", { level: 1, name: "Filter and sort" }).waitFor();
  await page.mouse.move(700, 400);
  await page.mouse.wheel(0, 900);
  await page.waitForFunction("history.state.scrollPosition === 900");
  await page.goBack();
  await page.getByRole("heading", { level: 1, name: "Handle errors" }).waitFor();
  await page.goForward();
  await page.waitForFunction("scrollY === 900");

  await page.goto(`${root}filters.html#reuse-a-filter`);
  await page.waitForFunction("scrollY > 900");
  const { y = -1 } = (await page.locator("#reuse-a-filter").boundingBox()) ?? {};
  assert.ok(y >= 64 && y < 200, `The heading is at ${y} px`);
}

export async function checkPlace(site: Site): Promise<void> {
  await inTab(site, { viewport: { width: 1280, height: 720 } }, async (page) => {
    await visit(page, site.root);
    const { y = Infinity, height = 0 } = (await page.locator(".install").boundingBox()) ?? {};
    assert.ok(y + height <= 720, `The install command ends at ${y + height}, below the first screen`);

    await visit(page, `${site.root}sandbox.html`);
    const link = page.locator("td").getByRole("link", { name: "fault" });
    await link.scrollIntoViewIfNeeded();
    const place = await page.evaluate<number>("scrollY");
    await link.click();
    await page.waitForFunction(`scrollY < ${place}`);
    await page.goBack();
    await page.waitForTimeout(500);
    assert.equal(await page.evaluate("scrollY"), place);

    await visit(page, `${site.root}operations/createUserV1.html`);
    await page.locator(".vp-code-group label", { hasText: "Python" }).click();
    await page.locator(".VPSidebar").getByRole("link", { name: "Delete a user", exact: true }).click();
    await page.locator(".language-python.active", { hasText: "httpx.delete" }).waitFor();
    await page.reload();
    await page.locator(".language-python.active").waitFor();
    await checkDeepLink(page, site);
    await checkForwardAndAnchor(page, site);
  });
  console.log("Back, Forward, a reload and a deep link keep the reader's place, and their language is remembered.");
}

export async function checkWrongAddresses({ browser, root }: Site): Promise<void> {
  const page = await browser.newPage();
  assert.equal((await page.goto(`${root}no/such/page`))?.status(), 404);
  await page.locator(`a[href="${root}"]`, { hasText: "home page" }).waitFor();

  const nearMisses = {
    "errors/#set-a-timeout": "errors.html#set-a-timeout",
    "errors.html/": "errors.html",
    operations: "operations/",
  };
  for (const [typed, meant] of Object.entries(nearMisses)) {
    await page.goto(root + typed, { waitUntil: "commit" });
    await page.waitForURL(root + meant);
    await page.waitForFunction('document.querySelector("#app").__vue_app__');
  }
  await page.close();
  console.log("A wrong address leads to the home page, and a stray slash to the page that was meant.");
}
