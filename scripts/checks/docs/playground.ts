import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { FIRST_PROGRAM } from "../../../docs/.vitepress/playground/examples.js";
import { encodeProgram } from "../../../docs/.vitepress/playground/link.js";
import { serve } from "../../lib/serve.js";
import { using } from "../../lib/service.js";
import { outputOf, run, start, waitForStatus } from "./playground-page.js";
import { inTab, isOnScreen, type Site, visit } from "./site.js";

async function checkOneClick(page: Page, { root }: Site): Promise<void> {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url()));
  const heavyFiles = (): string[] => loaded.filter((url) => /playground-(worker|types)|chunks\/playground/.test(url));
  await page.goto(`${root}operations/createUserV1.html`, { waitUntil: "networkidle" });
  assert.deepEqual(heavyFiles(), []);

  await page.getByRole("link", { name: "Run in the playground" }).click();
  await waitForStatus(page, "Finished.");
  assert.equal(heavyFiles().length, 3);
  assert.match(await outputOf(page), /"uid": "/);
  assert.deepEqual(await page.locator(".requests summary").allInnerTexts(), [
    "201 POST /oauth2/token",
    "201 POST /user-management/entities/users/v1",
  ]);
}

async function checkFailures(page: Page): Promise<void> {
  assert.equal(await run(page, 'const tag: string = "<img src=x>"; console.log(tag);'), "<img src=x>");
  assert.match(await run(page, "const = ;"), /^Line 1: const = ;\nSyntaxError/);
  assert.match(await run(page, '1;\nthrow new RangeError("<b>no</b>");'), /^Line 2: .*\nRangeError: <b>no<\/b>$/);
  assert.match(await run(page, FIRST_PROGRAM.replace("GetCombinedImages", "GetImages")), /^Line 6: .*\nTypeError/);
  const afterFlood = `for (let n = 0; n < 5000; n++) console.log("x".repeat(1000));\n`;
  const refused = await run(page, afterFlood + FIRST_PROGRAM.replace("limit: 5", "offset: 20000"));
  assert.match(refused.slice(-2000), /Line 7: .*\nApiError.*"status": 400/s);
  assert.ok(await isOnScreen(page, ".output pre:last-child"), "The error is out of view");
  assert.match(await run(page, 'import { open } from "node:fs"; open();'), /cannot import "node:fs"/);
  await run(page, 'for (;;) postMessage({ kind: "log", text: "flood" });');

  for (const loop of ["for (;;);", 'for (;;) console.log("x".repeat(1e4));']) {
    await start(page, loop);
    await page.waitForTimeout(500);
    await page.getByRole("button", { name: "Stop" }).click();
    await waitForStatus(page, "Stopped.");
  }
  await start(page, "for (;;);");
  await waitForStatus(page, "Stopped after 15 seconds.");
  assert.equal(await run(page, "console.log(1 + 1);"), "2");
  await page.waitForFunction("document.querySelectorAll('iframe').length === 1");
  // The other is the language service.
  assert.equal(page.workers().length <= 2, true, "A worker has outlived its run");
}

async function checkTruth(page: Page): Promise<void> {
  const later =
    "async function main() { await new Promise((go) => setTimeout(go, 700)); console.log('late'); }\nmain();";
  assert.equal(await run(page, later), "late");
  assert.match(await run(page, "console.log(Promise.resolve(1));"), /^\[Promise/);
  assert.equal(await run(page, 'console.log("%s has %d%%", "a", "5", /b/);'), "a has 5% /b/");
  assert.equal(await run(page, "const exports = [1]; console.log(exports[0]);"), "1");
  assert.equal(await run(page, 'console.log(new Map([["a", 1]]));'), 'Map(1) {\n  "a" => 1\n}');
  assert.equal(await run(page, "console.log([undefined, NaN]);"), "[\n  undefined,\n  NaN\n]");
  assert.match(
    await run(
      page,
      'console.assert(true); console.assert(false, "no"); console.time(); console.count(); console.timeEnd();',
    ),
    /^Assertion failed: no\ndefault: 1\ndefault: [\d.]+ ms$/,
  );
  assert.match(
    await run(page, "console.table([{ a: 1 }, { b: 'x' }]);"),
    /^\(index\) │ a │ b\n.+\n0 +│ 1 │ +\n1 +│ +│ x$/,
  );

  assert.match(await run(page, "console.log({ async *[Symbol.asyncIterator]() {} });"), /^\[A list: loop over it/);
  const longTable = await run(page, "console.table(Array.from({ length: 5000 }, () => ({ a: 'start', b: 'end' })));");
  const [, rest] = /│ end\n… and (\d+) more rows$/.exec(longTable) ?? [];
  assert.equal(Number(rest) + (longTable.match(/start/g)?.length ?? 0), 5000);

  const imports = FIRST_PROGRAM.slice(0, FIRST_PROGRAM.indexOf("const client"));
  const withSandbox = `${imports}const sandbox = createSandbox(), client = createClient(sandbox.clientOptions);\n`;
  await start(
    page,
    `${withSandbox}sandbox.failNext("queryUserV1", { kind: "hang" }); void client.users.queryUserV1();`,
  );
  await page.locator(".requests summary", { hasText: "(pending) GET /user-management" }).click();
  await page.locator(".requests pre", { hasText: "authorization: Bearer" }).waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.locator(".requests summary", { hasText: "(no reply) GET" }).waitFor();

  const many = "for (let n = 0; n < 1100; n++) await client.roles.queriesRolesV1();";
  const output = await run(page, `${withSandbox}await client.images.GetCombinedImages(); ${many} console.log("end");`);
  assert.match(output, /end$/);
  await page.locator(".requests summary").nth(1).click();
  const reply = page.locator(".requests pre", { hasText: "image_id" });
  assert.equal((await reply.innerText()).match(/"image_id"/g)?.length, 100);
}

async function checkPhone(page: Page, { root }: Site): Promise<void> {
  await visit(page, `${root}playground.html`);
  await waitForStatus(page, "Finished.");
  await run(page, "console.log(1);");
  assert.ok(await isOnScreen(page, ".output pre"), "The result is out of view");
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
  assert.equal(await page.locator("iframe").isVisible(), false);
}

/** It runs in a tab that blocks nothing, so that only the playground's own isolation keeps the server quiet. */
async function checkNoNetwork({ browser, root }: Site): Promise<void> {
  const received: unknown[] = [];
  const server = serve((request, response) => void response.end(String(received.push(request.url))));
  await using(server, async (url) => {
    const program = `
      const url = "${url}/";
      const tries = [
        () => WorkerGlobalScope.prototype.fetch.call(self, url, { mode: "no-cors" }),
        () => importScripts(url),
        () => new Function("url", "return import(url)")(url),
        () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
        () => new Promise((resolve, reject) => Object.assign(new WebSocket(url.replace("http", "ws")), { onopen: resolve, onerror: reject })),
        () => new Promise((resolve, reject) => Object.assign(new EventSource(url), { onopen: resolve, onerror: reject })),
        () => new FontFace("a", "url(" + url + ")").load(),
      ];
      const results = await Promise.allSettled(tries.map(async (attempt) => attempt()));
      console.log(origin, results.filter(({ status }) => status === "rejected").length);`;
    const page = await browser.newPage();
    await visit(page, `${root}playground.html#${encodeProgram(program)}`);
    await waitForStatus(page, "Finished.");
    assert.deepEqual([await outputOf(page), received], ["null 7", []]);
    await page.close();
  });
}

export async function checkPlayground(site: Site, programLinks: string[]): Promise<void> {
  await inTab(site, {}, async (page) => {
    await checkOneClick(page, site);
    await checkFailures(page);
    await checkTruth(page);
    for (const link of programLinks) {
      await page.evaluate('document.querySelector(".status").textContent = ""');
      await page.goto(link);
      await waitForStatus(page, /Finished|Failed/);
      const [status, output] = [await page.locator(".status").innerText(), await outputOf(page)];
      assert.ok(status === "Finished." && output !== "", `A sample failed with "${output}": ${link}`);
    }
  });
  await inTab(site, { viewport: { width: 320, height: 568 } }, (page) => checkPhone(page, site));
  await checkNoNetwork(site);
  console.log(
    `The playground runs all ${programLinks.length} samples, survives errors and endless loops, and has no network.`,
  );
}
