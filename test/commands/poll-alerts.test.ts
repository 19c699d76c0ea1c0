import { readFileSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { runProgram, startProgram } from "../support/process.js";
import { CLI, command, inShell, stubService } from "../support/command.js";
import { jsonLines, service, temporaryFile } from "../support/service.js";
import { ok } from "../support/stub.js";

const SEARCH = "SearchAndReadContainerAlerts";
const hoursAgo = (hours) => new Date(Math.floor(Date.now() / 1000) * 1000 - hours * 3_600_000);

async function poller() {
  const { sandbox, env } = await service();
  const state = temporaryFile("alerts.state");
  const add = (name, last_seen, more) => sandbox.addAlert({ name, severity: "High", last_seen, ...more });
  const poll = async () =>
    jsonLines((await command(env, "poll-alerts", state)).stdout)
      .map((alert) => alert.detection_name)
      .sort();
  return { sandbox, env, state, add, poll };
}

test("it runs on the sandbox as it is", async () => {
  expect(
    jsonLines((await command({}, "poll-alerts", temporaryFile("alerts.state"), "--sandbox")).stdout).length,
  ).toBeGreaterThan(5);
});

test("each alert comes once, also a late one, one in the same second, and one that happens again", async () => {
  const { add, poll } = await poller();
  const time = hoursAgo(2);
  add("ancient", hoursAgo(30));
  add("first", time);
  expect(await poll()).toEqual(["first"]);
  add("late", hoursAgo(20));
  add("first", time, { container_ids: ["other"] });
  add("first", hoursAgo(1), { first_seen: time });
  expect(await poll()).toEqual(["first", "first", "late"]);
  expect(await poll()).toEqual([]);
});

test("it catches up after a week without running", async () => {
  const { add, poll, state } = await poller();
  await poll();
  const saved = JSON.parse(readFileSync(state, "utf8"));
  saved.state.polledAt = hoursAgo(168).getTime();
  writeFileSync(state, JSON.stringify(saved));
  add("missed", hoursAgo(100));
  expect(await poll()).toEqual(["missed"]);
});

test("an outage that answers with an empty list loses no alert, and repeats none", async () => {
  const { env, add, poll, state } = await poller();
  add("printed", hoursAgo(1));
  await poll();
  const saved = JSON.parse(readFileSync(state, "utf8"));
  writeFileSync(state, JSON.stringify({ ...saved, state: { ...saved.state, polledAt: hoursAgo(72).getTime() } }));
  add("missed", hoursAgo(48));
  const outage = await stubService(() => ok([], { pagination: { total: 0 } }));
  const { status } = await command({ ...env, FALCON_BASE_URL: outage.env.FALCON_BASE_URL }, "poll-alerts", state);
  expect([status, await poll()]).toEqual([0, ["missed"]]);
});

test("an alert whose line a full disk tore comes again, on a line of its own", async () => {
  const { env, state, add } = await poller();
  const names = Array.from({ length: 9 }, (_, index) => add(`alert-${index}`, hoursAgo(index)).detection_name);
  const poll = `container-security poll-alerts ${state} >> ${state}.log`;
  expect((await inShell(`(ulimit -f 1; ${poll}); ${poll}`, env)).stderr).toContain("Cannot write the output");
  const lines = readFileSync(`${state}.log`, "utf8").trimEnd().split("\n");
  const whole = lines.filter((line) => line.endsWith("}")).map((line) => JSON.parse(line).detection_name);
  expect([whole.sort(), lines.length]).toEqual([names, 10]);
});

test("a poll that fails halfway is completed by the next", async () => {
  const { sandbox, add, poll } = await poller();
  const names = Array.from({ length: 250 }, (_, index) => add(`alert-${index}`, hoursAgo(index / 100)).detection_name);
  sandbox.failNext(SEARCH, { status: 403, skip: 1 });
  const before = await poll();
  expect(before.length).toSatisfy((count) => count >= 100 && count < 250);
  expect([...before, ...(await poll()), ...(await poll())].sort()).toEqual(names.sort());
});

test("with --every, it outlives a failure", async () => {
  const { sandbox, env, state, add } = await poller();
  add("found", hoursAgo(1));
  sandbox.failNext(SEARCH, { status: 403 });
  const child = startProgram(CLI, ["poll-alerts", state, "--every", "0.01"], env);
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  await vi.waitFor(() => expect(sandbox.requests.length).toBeGreaterThan(5), { timeout: 20_000 });
  child.kill();
  await new Promise((resolve) => child.on("close", resolve));
  expect(jsonLines(output)).toMatchObject([{ detection_name: "found" }]);
});

test("what it writes to disk grows in proportion to the alerts", async () => {
  const counter = temporaryFile("count-writes.cjs");
  writeFileSync(
    counter,
    `const fs = require("node:fs");
    const write = fs.writeFileSync;
    let bytes = 0;
    // appendFileSync calls this too.
    fs.writeFileSync = (path, data, options) => {
      if (String(path).includes("alerts.state")) bytes += data.length;
      write(path, data, options);
    };
    process.on("exit", () => console.error(bytes));`,
  );
  const { env, state, add } = await poller();
  for (let index = 0; index < 3000; index++) add(`alert-${index}`, hoursAgo(index / 200));
  const { stdout, stderr } = await runProgram(CLI, ["poll-alerts", state], {
    ...env,
    NODE_OPTIONS: `--require ${counter}`,
  });
  expect(jsonLines(stdout)).toHaveLength(3000);
  // Each key, of 43 characters, is written to the journal and to the state.
  expect(Number(stderr) / 3000).toBeCloseTo(90, -1);
});
