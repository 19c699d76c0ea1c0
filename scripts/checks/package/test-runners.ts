// The package works inside test runners, which replace the globals that it uses.
import { symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../lib/run.js";
import { tool } from "../../lib/tools.js";
import { CALLS } from "./runtimes.js";

const REQUIRES = `
  const { createClient, fql } = require("container-security-client");
  const { judgeImages, pollAlerts } = require("container-security-client/jobs");
  const { createSandbox } = require("container-security-client/sandbox");`;

const JEST_IN_NODE = `${REQUIRES}
  test("calls over HTTP", async () => {
    const spec = require("container-security-client/openapi.json");
    const console = { log: (line) => expect(line).toBe("250 O'Neil 200 3.0.3 failed") };
    expect.assertions(1);
    await ${CALLS}
  });
  test.each([{}, { doNotFake: ["Date"] }, { doNotFake: ["performance"] }])("a retry under fake timers: %j", async (clocks) => {
    jest.useFakeTimers({ ...clocks, advanceTimers: 5 });
    const sandbox = createSandbox({ images: 3 });
    sandbox.failNext("AggregateImageCount", { status: 429 });
    const call = createClient(sandbox.clientOptions).images.AggregateImageCount();
    await jest.advanceTimersByTimeAsync(5_000);
    expect((await call).resources).toEqual([{ count: 3 }]);
  });`;

const JEST_IN_JSDOM = `/** @jest-environment jsdom */${REQUIRES}
  test("a filter", () => expect(String(fql.eq("tag", "latest"))).toBe("tag:'latest'"));`;

const VITEST_IN_JSDOM = `
  import { createClient } from "container-security-client";
  import { createSandbox } from "container-security-client/sandbox";
  test("a call, with and without the DOM's own signal", async () => {
    const client = createClient(createSandbox({ images: 3 }).clientOptions);
    const controller = new window.AbortController();
    const { signal } = controller;
    expect((await client.images.AggregateImageCount()).resources).toEqual([{ count: 3 }]);
    expect(await client.images.GetCombinedImages.paginate({}, { signal }).toArray()).toHaveLength(3);
    expect((await client.raw.GET("/container-security/aggregates/images/count/v1", { signal })).response.ok).toBe(true);
    controller.abort("Stopped.");
    await expect(client.images.AggregateImageCount({}, { signal })).rejects.toBe("Stopped.");
  });`;

/** `nodes` are the paths of the Node versions to try. */
export async function checkTestRunners(project: string, nodes: string[]): Promise<void> {
  await writeFile(join(project, "node.jest.js"), JEST_IN_NODE);
  await writeFile(join(project, "jsdom.jest.js"), JEST_IN_JSDOM);
  await writeFile(join(project, "jsdom.test.mjs"), VITEST_IN_JSDOM);
  await symlink(await tool("jest-environment-jsdom"), join(project, "node_modules/jest-environment-jsdom"));
  const jest = [await tool("jest/bin/jest.js"), "--testMatch", "**/*.jest.js"];
  const vitest = [await tool("vitest/vitest.mjs"), "run", "--globals", "--environment", "jsdom"];
  for (const node of nodes) {
    for (const runner of [jest, vitest]) await run(node, runner, { cwd: project });
  }
  console.log(`Jest 29 and Vitest 3 passed, with jsdom and with fake timers, on ${nodes.length} versions of Node.`);
}
