// Every page's links, width and Markdown, and the contrast of one page of each kind.
import axe from "axe-core";
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DIRECTORY, inTab, PAGES, type Site, visit } from "./site.js";

const PHONE = { viewport: { width: 320, height: 740 } };
const LAPTOP = { width: 1280, height: 800 };
const SAMPLE_PAGES = [
  "",
  "errors.html",
  "ci-gate.html",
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

/** These are the pages' own text, so they also show what the generators left behind. */
export async function checkMarkdown({ root }: Site): Promise<void> {
  const read = async (name: string): Promise<string> => (await fetch(root + name)).text();
  const listed = [...(await read("llms.txt")).matchAll(/^- \[.+\]\((.+)\.md\)$/gm)].map(([, name]) => `${name}.html`);
  assert.deepEqual([...listed, "index.html", "playground.html"].sort(), PAGES.toSorted());

  const leftovers = [
    /^:::/m,
    /<InstallCommand/,
    /\*\*Description\*\*/,
    /^#{3,} .*\n+(#{2,3} |$(?![^]))/m,
    /^## .*\n+## /m,
  ];
  for (const name of listed) {
    const text = await read(name.replace(".html", ".md"));
    assert.match(text, /^# /, name);
    for (const pattern of leftovers) assert.equal(pattern.exec(text)?.[0], undefined, `${name} has ${pattern}`);
  }
  console.log(`llms.txt lists the Markdown of ${listed.length} pages, and none has a leftover.`);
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
