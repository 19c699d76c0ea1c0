// Every page's links and width, and the contrast of one page of each kind.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { ROOT } from "../../lib/run.js";
import { DIRECTORY, inTab, isOnScreen, PAGES, type Site, visit } from "./site.js";

const PHONE = { viewport: { width: 320, height: 740 } };
const LAPTOP = { width: 1280, height: 800 };
const SAMPLE_PAGES = [
  "",
  "errors.html",
  "recipes/ci-gate.html",
  "operations/GetCombinedImages.html",
  "client/options.html",
  "playground.html",
];

interface PageFacts {
  ids: string[];
  links: string[];
  clipped: string[];
}

/** Runs in the page. Code may scroll sideways, but neither a table nor the page itself may. */
const READ_PAGE = `({
  ids: [...document.querySelectorAll("[id]")].map((element) => element.id),
  links: [...document.links].map((link) => link.href),
  clipped: [document.documentElement, ...document.querySelectorAll("table")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => element.tagName),
})`;

/** Returns the links that open a program in the playground. */
export async function checkEveryPage(site: Site): Promise<string[]> {
  const facts = new Map<string, PageFacts>();
  const clipped: string[] = [];
  await inTab(site, PHONE, async (page) => {
    for (const name of PAGES) {
      await page.setViewportSize(PHONE.viewport);
      await visit(page, site.root + name);
      const onPhone = await page.evaluate<PageFacts>(READ_PAGE);
      await page.setViewportSize(LAPTOP);
      const onLaptop = await page.evaluate<PageFacts>(READ_PAGE);
      clipped.push(...onPhone.clipped.map((tag) => `${name} on a phone: ${tag}`));
      clipped.push(...onLaptop.clipped.map((tag) => `${name} on a laptop: ${tag}`));
      facts.set(name, onPhone);
    }
  });
  assert.deepEqual(clipped, []);

  const links = new Set(
    [...facts.values()].flatMap(({ links }) => links).filter((link) => link.startsWith(new URL(site.root).origin)),
  );
  const programs = [...links].filter((link) => link.includes("playground.html#program-"));
  const broken = [...links].filter((link) => {
    const [path = "", id] = link.slice(site.root.length).split("#");
    const name = path.replace(/(?<=^|\/)$/, "index.html");
    if (!link.startsWith(site.root) || !existsSync(join(DIRECTORY, name))) return true;
    return Boolean(id) && !programs.includes(link) && !facts.get(name)?.ids.includes(decodeURIComponent(id ?? ""));
  });
  assert.deepEqual(broken, []);
  for (const [name, { links }] of facts) {
    if (/^operations\/(?!index|overview)/.test(name))
      assert.ok(
        links.some((link) => programs.includes(link)),
        `${name} has no link to the playground`,
      );
  }
  console.log(`${PAGES.length} pages fit a phone and a laptop, and their ${links.size} internal links lead somewhere.`);
  return programs;
}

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

export async function checkNotFound({ browser, root }: Site): Promise<void> {
  const page = await browser.newPage();
  assert.equal((await page.goto(`${root}no/such/page`))?.status(), 404);
  await page.locator(`a[href="${root}"]`, { hasText: "home page" }).waitFor();
  await page.close();
  console.log("A wrong address leads to the home page.");
}

export async function checkContrast(site: Site): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await inTab(site, { colorScheme }, async (page) => {
      for (const name of SAMPLE_PAGES) {
        await visit(page, site.root + name);
        if (name === "playground.html") await page.getByText("Finished.").waitFor();
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ runOnly: ["color-contrast"] })');
        const faults = violations.flatMap(({ nodes }) => nodes.map((node) => node.any[0]?.message));
        assert.deepEqual({ name, colorScheme, faults: [...new Set(faults)] }, { name, colorScheme, faults: [] });
      }
    });
  }
  console.log("The text has enough contrast in both themes.");
}
