// Does what the built pages say, in a project that `npm init -y` made.
import assert from "node:assert/strict";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { GUIDES } from "../../../docs/.vitepress/contents.js";
import { inTemporaryDirectory, run } from "../../lib/run.js";
import { saveFiles } from "../../lib/save-files.js";
import { inTab, type Site, visit } from "./site.js";

const RECIPES = GUIDES.Recipes.filter((name) => !/index|python/.test(name));
const NPM_SETTINGS = { npm_config_audit: "false", npm_config_fund: "false", npm_config_noproxy: "127.0.0.1" };
/** A recipe must find no tenant here, whatever this shell has set. */
const NO_TENANT = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => name.startsWith("FALCON_"))
    .map((name) => [name, ""]),
);

const shell = (command: string, cwd: string): Promise<string> =>
  run("sh", ["-ec", command], { cwd, env: { ...NPM_SETTINGS, ...NO_TENANT } });

async function copy(page: Page, block: string): Promise<string> {
  await page.locator(`${block} button.copy`).first().dispatchEvent("click");
  await page.locator(`${block} button.copy.copied`).first().waitFor();
  return page.evaluate<string>("navigator.clipboard.readText()");
}

/** Each file on the page, under the name on its tab. */
async function filesOn(page: Page): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const group of await page.locator(".vp-code-group").all()) {
    files.set(await group.locator("label").innerText(), (await group.locator("pre code").textContent()) ?? "");
  }
  return files;
}

async function checkRecipe(page: Page, cwd: string, shared: Map<string, string>): Promise<void> {
  const steps = await page.locator("#the-code + p").innerText();
  await saveFiles(cwd, [...(await filesOn(page)), ...[...shared].filter(([name]) => steps.includes(name))]);
  const commands = await copy(page, "#the-code ~ .language-sh");
  const output = await shell(commands, cwd);
  assert.match(output, /^(Wrote \d+|\ufeff"username"|Changes to make|\{")/m, commands);
}

export const checkCopying = (site: Site): Promise<void> =>
  inTemporaryDirectory((cwd) =>
    inTab(site, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
      const commands = [];
      for (const name of ["getting-started.html", ""]) {
        await visit(page, site.root + name);
        await page.locator(".install", { hasText: site.root }).waitFor();
        commands.push(await copy(page, ".install"));
      }
      assert.equal(commands[0], commands[1]);
      await saveFiles(cwd, [["first.mts", await copy(page, ".language-ts")]]);
      assert.match(await shell(`npm init -y\n${commands[0]}\nnpx --yes tsx first.mts`, cwd), /^\S+\/\S+:\S+$/m);
      // A teammate cannot reach this site.
      for (const name of ["package.json", "package-lock.json"]) {
        assert.ok(!(await readFile(join(cwd, name), "utf8")).includes(site.root), `${name} points to the site`);
      }

      await visit(page, `${site.root}recipes/`);
      const shared = await filesOn(page);
      for (const name of RECIPES) {
        // Each starts without the files and the packages of the one before.
        for (const entry of await readdir(cwd)) await rm(join(cwd, entry), { recursive: true });
        await shell(`npm init -y\n${commands[0]}`, cwd);
        await visit(page, `${site.root}${name}.html`);
        await checkRecipe(page, cwd, shared);
      }
      console.log(`The install command works as copied, and so do ${RECIPES.length} recipes.`);
    }),
  );
