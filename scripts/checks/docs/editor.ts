// The playground's editor: its completions, hovers and type errors.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { EXAMPLES, FIRST_PROGRAM } from "../../../docs/.vitepress/playground/examples.js";
import { inPlayground, programIn, run, setProgram, type, waitForStatus } from "./playground-page.js";
import { type Site, visit } from "./site.js";

const START = FIRST_PROGRAM.slice(0, FIRST_PROGRAM.indexOf("const { resources }"));

/** Long enough for the list to open and to take keys. */
const COMPLETION_MS = 700;

const waitForTypes = (page: Page): Promise<void> => page.getByText("Types are on.").waitFor({ timeout: 60_000 });

async function checkTypes(page: Page): Promise<void> {
  await waitForTypes(page);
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
  await setProgram(page, "Object.groupBy(await Array.fromAsync([1]), String); mistakeHere;");
  await page.locator(".cm-lintRange-error", { hasText: "mistakeHere" }).waitFor();
  assert.equal(await page.locator(".cm-lintRange-error").count(), 1);
  await setProgram(page, FIRST_PROGRAM.replace("vulnerability_severity", "severty"));
  await page.locator(".cm-lintRange-error", { hasText: "severty" }).first().waitFor();
}

async function checkEnter(page: Page): Promise<void> {
  for (const line of ['const repo = "shop/checkout"', "const other = cl", "const limit = 5", "const total = n"]) {
    await type(page, START, line);
    await page.waitForTimeout(COMPLETION_MS);
    await page.keyboard.press("Enter");
    assert.equal(await programIn(page), `${START}${line}\n`);
  }
}

async function checkWithoutTypes({ browser, root }: Site, areRefused: boolean): Promise<void> {
  const page = await browser.newPage();
  await page.route("**/playground-types.js", (route) => (areRefused ? route.abort() : undefined));
  await visit(page, `${root}playground.html`);
  await waitForStatus(page, "Finished.");
  await checkEnter(page);
  await page.getByText(areRefused ? "The types could not load." : "Loading the types").waitFor();
  await page.close();
}

async function checkKeys(page: Page): Promise<void> {
  await waitForTypes(page);
  await checkEnter(page);

  await type(page, `${START}client.images.GetCombinedImages({ filter: (f) => f.eq("vulnerability_severity", `, '"');
  assert.equal(await page.locator(".cm-completionLabel").first().innerText(), "Critical");
  await page.waitForTimeout(COMPLETION_MS);
  await page.keyboard.press("Tab");
  assert.match(await programIn(page), /"vulnerability_severity", "Critical"$/);
}

async function checkPhoneCompletions(page: Page): Promise<void> {
  await waitForTypes(page);
  await type(page, START, "client.images.");
  await page.locator(".cm-completionLabel").first().waitFor();
  await page.waitForTimeout(COMPLETION_MS);
  await page.keyboard.press("ArrowDown");
  await page.locator(".cm-completionInfo").waitFor({ state: "attached" });
  await page.locator(".cm-completionInfo").waitFor({ state: "hidden" });
}

async function checkMistakes(page: Page): Promise<void> {
  const mistakes = {
    "const a = 1;\nconst a = 2;": "Type error on line 2: Cannot redeclare",
    'const image = { repository: "" };\n\nconsole.log(image.repositry);': "Type error on line 3: Property 'repositry'",
  };
  for (const [program, hasText] of Object.entries(mistakes)) {
    await run(page, program);
    await page.locator(".mistakes", { hasText }).waitFor({ timeout: 60_000 });
  }
  await run(page, "console.log(1);");
  assert.equal(await page.locator(".mistakes").innerText(), "");
}

async function checkPickerFocus(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Reset" }).press("Tab");
  const outline = await page.locator("select:focus").evaluate((picker) => getComputedStyle(picker).outlineStyle);
  assert.equal(outline, "solid");
}

export async function checkEditor(site: Site): Promise<void> {
  for (const check of [checkTypes, checkKeys, checkMistakes, checkPickerFocus]) await inPlayground(site, {}, check);
  await inPlayground(site, { viewport: { width: 360, height: 740 } }, checkPhoneCompletions);
  for (const areRefused of [false, true]) await checkWithoutTypes(site, areRefused);
  console.log("The editor completes only what was chosen, explains names, and reports type errors.");
}
