// Exit 0 means that the whole job was done and written.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { EnoughOutput } from "../../src/commands/shell/errors.js";
import { bundleOf, runCommand, startProgram } from "../support/process.js";
import { CLI, command, commandOn } from "../support/command.js";
import { fileWith, service, temporaryFile } from "../support/service.js";

const ARGUMENTS = {
  "access-review": () => [],
  "export-inventory": () => [temporaryFile("images.jsonl")],
  "find-affected": () => [fileWith("CVE-2099-1001")],
  "poll-alerts": () => [temporaryFile("alerts.state")],
  "sync-users": () => [fileWith("email,roles\nkim@example.com,read_only\n")],
};

function inShell(script, name) {
  const program = [process.execPath, bundleOf(CLI), name, ...ARGUMENTS[name](), "--sandbox"];
  return runCommand("bash", ["-c", script, "-", ...program], { FILE: temporaryFile("out") });
}
const CANNOT_WRITE = {
  status: 2,
  stderr: expect.stringMatching(/^Cannot write the output: .*\n(The output is partial.\n)?$/),
};

describe.for(Object.keys(ARGUMENTS))("%s", (name) => {
  test("does not run on made-up data where CI withheld the secrets", async () => {
    const withheld = { FALCON_CLIENT_ID: "", FALCON_CLIENT_SECRET: "", FALCON_CLOUD: "" };
    expect(await command(withheld, name, ...ARGUMENTS[name]())).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--sandbox"),
    });
  });

  test.skipIf(!existsSync("/dev/full"))("says that the disk is full", async () => {
    expect(await inShell('"$@" > /dev/full', name)).toMatchObject(CANNOT_WRITE);
  });
});

test("a review that is cut short by a full disk is not a success", async () => {
  expect(await inShell('ulimit -f 1; "$@" > "$FILE"', "access-review")).toMatchObject(CANNOT_WRITE);
});

test("alerts that nobody read are not taken as delivered", async () => {
  const state = temporaryFile("alerts.state");
  const writeOutput = () => Promise.reject(new EnoughOutput("The reader left."));
  expect((await commandOn({ writeOutput }, "poll-alerts", state, "--sandbox")).status).toBe(2);
  const [again, afresh] = [state, temporaryFile("other")].map((path) => command({}, "poll-alerts", path, "--sandbox"));
  expect((await again).stdout).toBe((await afresh).stdout);
});

test.for(["access-review", "export-inventory", "find-affected", "sync-users"])(
  "%s shows its progress at a terminal",
  async (name) => {
    const { stderr } = await commandOn({ isErrorTerminal: true }, name, ...ARGUMENTS[name](), "--sandbox");
    expect(stderr.split("\x1b[K")).toContainEqual(expect.stringMatching(/^\d+ .*\r/));
  },
);

test.skipIf(!existsSync("/dev/full"))("the doctor's report to a full disk gives 2", async () => {
  const doctor = [process.execPath, bundleOf("src/commands/doctor/cli.ts"), "--sandbox"];
  expect((await runCommand("bash", ["-c", '"$@" > /dev/full', "-", ...doctor])).status).toBe(2);
});

test.for([
  ["export-inventory", "ReadCombinedImagesExport"],
  ["poll-alerts", "SearchAndReadContainerAlerts"],
])("a second %s on one file is refused, until the first is killed", async ([name, operationId]) => {
  const { sandbox, env } = await service({ images: 20 });
  const args = ARGUMENTS[name]();
  sandbox.failNext(operationId, { kind: "hang" });
  const first = startProgram(CLI, [name, ...args], env);
  await vi.waitUntil(() => sandbox.requests.some((request) => request.operationId === operationId), {
    timeout: 20_000,
  });
  expect(await command(env, name, ...args)).toEqual({
    status: 2,
    stdout: "",
    stderr: `Another run is using ${args[0]}.\n`,
  });
  first.kill("SIGKILL");
  await once(first, "exit");
  expect((await command(env, name, ...args)).status).toBe(0);
});
