// The playground's editor: its types, and that nothing typed is lost.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { EXAMPLES, FIRST_PROGRAM } from "../../../docs/.vitepress/playground/examples.js";
import { encodeProgram } from "../../../docs/.vitepress/playground/link.js";
import { outputOf, setProgram, waitForStatus } from "./playground.js";
import { inTab, type Site, visit } from "./site.js";

const START = FIRST_PROGRAM.slice(0, FIRST_PROGRAM.indexOf("const { resources }"));

const programIn = async (page: Page): Promise<string> => (await page.locator(".cm-line").allTextContents()).join("\n");

async function type(page: Page, before: string, keys: string): Promise<void> {
  await setProgram(page, before);
  await page.keyboard.type(keys);
}

async function checkTypes(page: Page): Promise<void> {
  await page.getByText("Types are on.").waitFor({ timeout: 60_000 });
  await page.locator(".cm-line").getByText("GetCombinedImages").hover();
  await page.locator(".type-info", { hasText: "Lists assessed images" }).waitFor();

  const completions = [
    ["client", ".", "images"],
    ["client.users.", "que", "queryUserV1"],
    ["client.users.queryUserV1({ ", "lim", "limit"],
    [
      "client.compliance.extAggregateRulesByStatus({ filter: (f) => f.eq(",
      '"cloud_info.clu',
      "cloud_info.cluster_name",
    ],
    ["(await client.images.GetCombinedImages()).resources[0].", "repos", "repository"],
  ] as const;
  for (const [before, keys, wanted] of completions) {
    await type(page, START + before, keys);
    await page.locator(".cm-completionLabel").getByText(wanted, { exact: true }).click();
    assert.ok((await programIn(page)).includes(before + (/^[."]/.exec(keys)?.[0] ?? "") + wanted), wanted);
  }

  // One mistake is added to each example, so that a clean result cannot be that of a service which has not looked yet.
  for (const [index, program] of Object.values(EXAMPLES).entries()) {
    await setProgram(page, `${program}mistake${index};`);
    await page.locator(".cm-lintRange-error", { hasText: `mistake${index}` }).waitFor();
    assert.equal(await page.locator(".cm-lintRange-error").count(), 1);
  }
  await setProgram(page, FIRST_PROGRAM.replace("vulnerability_severity", "severty"));
  await page.locator(".cm-lintRange-error", { hasText: "severty" }).first().waitFor();
}

async function checkWithoutTypes({ browser, root }: Site): Promise<void> {
  const page = await browser.newPage();
  await page.route("**/playground-types.js", (route) => route.abort());
  await visit(page, `${root}playground.html`);
  await page.getByText("The types could not load.").waitFor();
  await waitForStatus(page, "Finished.");
  await page.close();
}

async function checkDrafts(page: Page): Promise<void> {
  await page.locator(".cm-content").press("ControlOrMeta+z");
  assert.equal(await programIn(page), FIRST_PROGRAM);

  await type(page, "// a", "1");
  await page.reload();
  await page.locator(".cm-line", { hasText: "// a1" }).waitFor();
  await type(page, "// b", "2");
  await page.getByRole("link", { name: "Guides" }).click();
  await page.getByRole("heading", { level: 1, name: "Get started" }).waitFor();
  await page.goBack();
  await page.locator(".cm-line", { hasText: "// b2" }).waitFor();

  // The restored program runs, and its status would replace that of Share.
  await waitForStatus(page, "Finished.");
  await type(page, "// c", "3");
  await page.getByRole("button", { name: "Share" }).click();
  await waitForStatus(page, "The link is copied.");
  assert.ok((await page.evaluate<string>("navigator.clipboard.readText()")).endsWith(encodeProgram("// c3")));
  await page.getByRole("button", { name: "Reset" }).click();
  assert.equal(await programIn(page), FIRST_PROGRAM);
  await page.locator(".cm-content").press("ControlOrMeta+z");
  assert.equal(await programIn(page), "// c3");

  for (const name of Object.keys(EXAMPLES)) {
    await page.getByLabel("Examples").selectOption(name);
    await waitForStatus(page, "Finished.");
    assert.notEqual(await outputOf(page), "", name);
  }
}

async function checkLinks(page: Page, { root }: Site): Promise<void> {
  const program = 'console.log("one");\nconsole.log("two");';
  await page.goto(`${root}playground.html#${encodeProgram(program).slice(0, -26)}`);
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await waitForStatus(page, "This link is cut short");
    assert.equal(await outputOf(page), "");
  }
  await page.goto(`${root}playground.html#code-${btoa(program)}`);
  await waitForStatus(page, "Finished.");
  assert.equal(await programIn(page), program);
}

export async function checkEditor(site: Site): Promise<void> {
  for (const check of [checkTypes, checkDrafts, checkLinks]) {
    await inTab(site, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
      await visit(page, `${site.root}playground.html`);
      await waitForStatus(page, "Finished.");
      await check(page, site);
    });
  }
  await checkWithoutTypes(site);
  console.log("The editor completes, explains and underlines, and it keeps what was typed.");
}
