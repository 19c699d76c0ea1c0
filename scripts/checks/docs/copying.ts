// Does what the built pages say, in a project that `npm init -y` made.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import type { Page } from "playwright-core";
import { GUIDES } from "../../../docs/.vitepress/contents.js";
import { inTemporaryDirectory, run } from "../../lib/run.js";
import { saveFiles } from "../../lib/save-files.js";
import { inTab, type Site, visit } from "./site.js";

const NPM_SETTINGS = { npm_config_audit: "false", npm_config_fund: "false", npm_config_noproxy: "127.0.0.1" };
/** A sample must find no tenant here, whatever this shell has set. */
const NO_TENANT = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => name.startsWith("FALCON_"))
    .map((name) => [name, ""]),
);

/** A global install goes into the project's own folder. */
function shell(command: string, cwd: string): Promise<string> {
  const global = {
    npm_config_prefix: join(cwd, "global"),
    PATH: join(cwd, "global/bin") + delimiter + process.env.PATH,
  };
  return run("bash", ["-o", "pipefail", "-ec", command], { cwd, env: { ...NPM_SETTINGS, ...NO_TENANT, ...global } });
}

async function copy(page: Page, block: string): Promise<string> {
  await page.locator(`${block} button.copy`).first().dispatchEvent("click");
  await page.locator(`${block} button.copy.copied`).first().waitFor();
  return page.evaluate<string>("navigator.clipboard.readText()");
}

/** Runs each shell sample of the guides that is meant for the sandbox. */
async function checkGuides(page: Page, { root }: Site, cwd: string): Promise<number> {
  let count = 0;
  for (const name of Object.values(GUIDES).flat()) {
    await visit(page, `${root}${name}.html`);
    for (const sample of await page.locator(".language-sh code").allTextContents()) {
      if (!/^(echo .*\| )?container-security .*--sandbox/.test(sample)) continue;
      // The gate's sample shows a failure.
      const output = await shell(sample.includes(" gate ") ? `${sample} || test $? = 1` : sample, cwd);
      const file = /> (\S+)$/.exec(sample)?.[1];
      if (!sample.includes("--yes"))
        assert.notEqual(file ? await readFile(join(cwd, file), "utf8") : output, "", sample);
      count++;
    }
  }
  return count;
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

      assert.match(await shell(await copy(page, ".language-sh:not(.install)"), cwd), /"cve_id":"CVE-2099-1001"/);
      const samples = await checkGuides(page, site, cwd);
      assert.ok(samples > 10);

      // An operation's sample works with either of the two installs alone.
      await visit(page, `${site.root}operations/GetCombinedImages.html`);
      await page.locator(".vp-code-group label", { hasText: "Command" }).click();
      const sample = await copy(page, ".language-sh.active");
      for (const install of ["node_modules", "global"]) {
        const output = await shell(`mv ${install} aside\n${sample}\nmv aside ${install}`, cwd);
        assert.match(output, /^\{"image_id"/);
      }
      console.log(
        `The install works as copied, and so do an operation's command and ${samples} samples of the guides.`,
      );
    }),
  );
