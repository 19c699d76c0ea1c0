// The output is whole, or the status is 2.
import { parse } from "csv-parse/sync";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import stringWidth from "string-width";
import { describe, expect, test, vi } from "vitest";
import { operationNamed } from "../../src/commands/operations/catalogue.js";
import { table } from "../../src/commands/formats/table.js";
import { CLI, command, commandOn, inShell, stubService } from "../support/command.js";
import { bundleOf, startProgram } from "../support/process.js";
import { jsonLines, service, temporaryFile } from "../support/service.js";
import { ok, stall } from "../support/stub.js";

const LIST = "GetCombinedImages";

test("it goes past 10,000 records with every quirk on", async () => {
  const { env } = await service({
    images: 10_300,
    quirks: { cappedTotal: true, unstableTies: true, strictWindow: true },
  });
  const { status, stdout } = await command(env, LIST, "--fields", "image_id");
  expect([status, stdout.match(/\n/g).length, new Set(jsonLines(stdout).map((row) => row.image_id)).size]).toEqual([
    0, 10_300, 10_300,
  ]);
});

test.for(["jsonl", "json", "csv", "table"])("when a page fails, %s is said to be partial", async (format) => {
  const { sandbox, env } = await service({ images: 500 });
  sandbox.failNext(LIST, { status: 403, skip: 1, times: 100 });
  const { status, stdout, stderr } = await command(env, LIST, "--format", format);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/HTTP 403.*\nThe output is partial\.\n$/)]);
  expect(stdout.split("\n").length).toBeGreaterThan(100);
  expect(() => JSON.parse(stdout)).toThrow();
});

test.skipIf(!existsSync("/dev/full")).for([
  ["a full disk", "container-security listUsers > /dev/full"],
  ["a last write that is cut short", 'ulimit -f 1; container-security listUsers > "$FILE"'],
])("%s gives 2", async ([, script]) => {
  const { env } = await service({ users: 20 });
  const { status, stderr } = await inShell(script, { ...env, FILE: temporaryFile("out") });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^Cannot write the output: .*\nThe output is partial\.\n$/),
  ]);
});

test("a reader that leaves early stops the requests, quietly", async () => {
  const { sandbox, env } = await service({ images: 9000 });
  const { status, stdout, stderr } = await inShell(`set -o pipefail; container-security ${LIST} | head -1`, env);
  expect([status, jsonLines(stdout).length, stderr]).toEqual([0, 1, ""]);
  expect(sandbox.requests.length).toBeLessThan(20);
});

test.for(["SIGINT", "SIGTERM"])(
  "at %s, a write says that it may have run, and then dies by that signal",
  async (signal) => {
    const { env, calls } = await stubService(stall);
    const child = startProgram(CLI, ["deleteUserV1", "--user-uuid", "u", "--yes"], env);
    await vi.waitUntil(() => calls.length === 1, { timeout: 20_000 });
    child.kill(signal);
    const [stderr, exit] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect([exit, stderr]).toEqual([
      [null, signal],
      "Interrupted.\nThe write may have run. Check before you repeat it.\n",
    ]);
  },
);

test("Ctrl-C stops a shell's loop of deletes", async () => {
  const { env, calls } = await stubService(stall);
  const loop = 'for u in a b c; do "$@" deleteUserV1 --user-uuid $u --yes; done';
  const shell = spawn("bash", ["-c", loop, "-", process.execPath, bundleOf(CLI)], { env, detached: true });
  await vi.waitUntil(() => calls.length === 1, { timeout: 20_000 });
  // A terminal sends it to the whole group.
  process.kill(-shell.pid, "SIGINT");
  expect([await once(shell, "exit"), calls.length]).toEqual([[null, "SIGINT"], 1]);
});

test("the doctor revokes its token and prints its report before it dies by the signal", async () => {
  const { sandbox, env } = await service({ latencyMs: 100 });
  const child = startProgram("src/commands/doctor/cli.ts", [], env);
  await vi.waitUntil(() => sandbox.requests.length > 3, { timeout: 20_000 });
  child.kill("SIGINT");
  const [stdout, exit] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect([exit, stdout]).toEqual([[null, "SIGINT"], expect.stringContaining("the token was revoked")]);
});

test("a record that only wraps a list gives a spreadsheet a row for each item, under names", async () => {
  const run = async (...flags) => (await command({}, "extAggregateFailedRulesByImages", "--sandbox", ...flags)).stdout;
  const [{ images }] = jsonLines(await run());
  const rows = parse(await run("--format", "csv"), { bom: true, columns: true });
  expect(rows.map((row) => [row.image_repository, Number(row.critical)])).toEqual(
    images.map((image) => [image.image_repository, image[4]]),
  );
  expect(await run("--format", "csv", "--fields", "image_tag critical")).toMatch(/^\ufeffimage_tag,critical\r/);
  expect(await run("--format", "table")).toMatch(/^low +medium +high +critical/m);
});

describe("awkward records", () => {
  const USERS = [
    { uuid: "007", uid: "=1+1", first_name: 'Zoë "Z",\nnext', last_name: "\x1b[2J\x9b\r\u202e", factors: ["a", "b"] },
    { uuid: "1.10", uid: " @x", first_name: "TRUE", newer: 1 },
  ];
  const printed = async (...flags) =>
    (await command((await stubService(() => ok(USERS))).env, "retrieveUsersGETV1", "--body", '{"ids":["a"]}', ...flags))
      .stdout;
  const hasControlCode = (output) => /[^\P{Cc}\n]|\u202e/u.test(output.replaceAll("\r\n", "\n"));

  test("are the same records in JSON, with no control code", async () => {
    const [lines, array] = [await printed(), await printed("--format", "json")];
    expect([jsonLines(lines), JSON.parse(array), hasControlCode(lines + array)]).toEqual([USERS, USERS, false]);
    expect(await printed("--fields", "uid, uuid,cid")).toMatch(/^{"uid":"=1\+1","uuid":"007","cid":null}\n/);
  });

  test.for(["jsonl", "json", "csv", "table"])("give a CI runner no command in %s", async (format) => {
    const users = [{ uid: "::error::x", uuid: `a ##[error]b\n ::stop ##vso[c] ${"::d ".repeat(30)}` }];
    const { env } = await stubService(() => ok(users));
    const { stdout } = await commandOn(
      { env, columns: 30 },
      "retrieveUsersGETV1",
      "--body",
      '{"ids":["a"]}',
      "--format",
      format,
    );
    expect(stdout).not.toMatch(/^\s*::|##(vso)?\[/m);
    if (format === "json") expect(JSON.parse(stdout)).toEqual(users);
  });

  test("stay text in a spreadsheet", async () => {
    const output = await printed("--format", "csv", "--fields", "uuid,uid,first_name,last_name,factors");
    expect([output[0], hasControlCode(output)]).toEqual(["\ufeff", false]);
    expect(parse(output, { bom: true })).toEqual([
      ["uuid", "uid", "first_name", "last_name", "factors"],
      ["'007", "'=1+1", 'Zoë "Z",\nnext', String.raw`\u001b[2J\u009b\u000d\u202e`, '["a","b"]'],
      ["'1.10", "' @x", "'TRUE", "", ""],
    ]);
  });

  test("keep to one line each in a table", async () => {
    const output = await printed("--format", "table", "--fields", "first_name,last_name");
    expect([output.split("\n").length, hasControlCode(output)]).toEqual([5, false]);
  });
});

test("an empty list is still valid JSON and CSV", async () => {
  const { env } = await service();
  const outputs = await Promise.all(["json", "csv"].map((format) => command(env, "queryUserV1", "--format", format)));
  expect(outputs.map(({ stdout }) => stdout)).toEqual(["[]\n", "\ufeffvalue\r\n"]);
});

describe("a table", () => {
  function layOut(name, records, room) {
    const printer = table(undefined, operationNamed(name).record, room);
    printer.page(records);
    return printer.end(true);
  }

  test("fits its room, with wide letters too, and wraps text but never a number", () => {
    const image = {
      repository: "倉庫".repeat(40),
      tag: "1",
      vulnerabilities: 1234567,
      highest_vulnerability_severity: "High",
    };
    const lines = layOut(LIST, [image], 60).trimEnd().split("\n");
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBe(60);
    expect(lines.find((line) => line.includes("1234567"))).toMatch(/^倉.* 1\s+1234567 {2}High$/);
    expect(lines.join("").replace(/[^倉庫]/g, "")).toBe(image.repository);
  });

  test("shows only the start of a huge cell, also in a pipe", () => {
    expect(layOut(LIST, [{ repository: "é".repeat(100_000) }], Infinity).split("\n")[2]).toBe(`${"é".repeat(500)}…`);
  });

  test("gives a record's lists tables of their own", () => {
    expect(layOut("AggregateImageCountByBaseOS", [{ name: "os", buckets: [{ label: "Alpine", count: 12 }] }], 80)).toBe(
      "field  value\n-----  -----\nname   os\n\nbuckets:\nlabel   count\n------  -----\nAlpine     12\n",
    );
  });
});
