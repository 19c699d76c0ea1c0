// The playground loses nothing that was typed, and whatever replaces a program has a way back.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { EXAMPLES, FIRST_PROGRAM } from "../../../docs/.vitepress/playground/examples.js";
import { encodeProgram } from "../../../docs/.vitepress/playground/link.js";
import { inPlayground, outputOf, programIn, type, waitForStatus } from "./playground-page.js";
import type { Site } from "./site.js";

const waitForLine = (page: Page, hasText: string): Promise<void> => page.locator(".cm-line", { hasText }).waitFor();

async function openGuide(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Guides" }).click();
  await page.getByRole("heading", { level: 1, name: "Get started" }).waitFor();
}

async function checkLeaving(page: Page): Promise<void> {
  await type(page, "// a", "1");
  await page.reload();
  await waitForLine(page, "// a1");
  await type(page, "// b", "2");
  await openGuide(page);
  await page.goBack();
  await waitForLine(page, "// b2");

  // The restored program runs, and its status would replace that of Share.
  await waitForStatus(page, "Finished.");
  await type(page, "// c", "3");
  await page.getByRole("button", { name: "Share" }).click();
  await waitForStatus(page, "The link is copied.");
  assert.ok((await page.evaluate<string>("navigator.clipboard.readText()")).endsWith(encodeProgram("// c3")));
}

async function checkSamples(page: Page): Promise<void> {
  await type(page, "// mine", "1");
  await openGuide(page);
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await waitForLine(page, "// mine1");
  await openGuide(page);
  await page.getByRole("link", { name: "Run in the playground" }).first().click();
  await waitForLine(page, "in all");

  const sample = await programIn(page);
  await page.getByRole("link", { name: "Skip to content" }).press("Enter");
  assert.deepEqual([await programIn(page), new URL(page.url()).hash.slice(0, 9)], [sample, "#program-"]);

  // These edits are left before the address has them.
  await type(page, "// other", "2");
  await page.evaluate("history.go(-3)");
  await waitForLine(page, "// mine1");
  await page.evaluate("history.go(3)");
  await waitForLine(page, "// other2");
}

async function checkReopenedSample(page: Page): Promise<void> {
  async function openSample(): Promise<void> {
    await page.getByRole("link", { name: "Run in the playground" }).first().click();
    await waitForLine(page, "in all");
  }
  await openGuide(page);
  await openSample();
  await type(page, "// edit", "5");
  await page.waitForURL((url) => url.hash === `#${encodeProgram("// edit5")}`);
  await page.goBack();
  await openSample();
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await programIn(page), "// edit5");
}

async function checkExamples(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await programIn(page), FIRST_PROGRAM);

  await type(page, "// d", "4");
  for (const goBack of [() => page.getByRole("button", { name: "Undo" }).click(), () => page.goBack()]) {
    await page.getByRole("button", { name: "Reset" }).click();
    assert.equal(await programIn(page), FIRST_PROGRAM);
    await goBack();
    await waitForLine(page, "// d4");
  }
  // After Back, the example belongs to another entry, and Undo must not save it over this one.
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await programIn(page), "// d4");
  await page.reload();
  await waitForLine(page, "// d4");

  for (const [name, program] of Object.entries(EXAMPLES)) {
    await page.getByLabel("Examples").press("ArrowDown");
    await waitForStatus(page, "Finished.");
    assert.equal(await programIn(page), program);
    assert.notEqual(await outputOf(page), "", name);
  }
  await page.evaluate(`history.go(-${Object.keys(EXAMPLES).length})`);
  await waitForLine(page, "// d4");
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

export async function checkDrafts(site: Site): Promise<void> {
  for (const check of [checkLeaving, checkSamples, checkReopenedSample, checkExamples, checkLinks]) {
    await inPlayground(site, { permissions: ["clipboard-read", "clipboard-write"] }, (page) => check(page, site));
  }
  console.log("The playground keeps what was typed, and Back returns to it.");
}
