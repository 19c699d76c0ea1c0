// Exit 0 means that the whole job was done and written.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { bundleOf, runCommand, startProgram } from "../support/process.js";
import { recipe, service, temporaryFile } from "../support/service.js";

const ARGUMENTS = {
  "access-review": () => [],
  "export-inventory": () => [temporaryFile("images.jsonl")],
  "find-affected": () => ["docs/examples/incident.txt"],
  "poll-alerts": () => [temporaryFile("alerts.state")],
  "sync-users": () => ["docs/examples/users.csv"],
};

function inShell(script, name) {
  const program = [process.execPath, bundleOf(`docs/examples/${name}.ts`), ...ARGUMENTS[name](), "--sandbox"];
  return runCommand("bash", ["-c", script, "-", ...program], { FILE: temporaryFile("out") });
}
const CANNOT_WRITE = { status: 2, stderr: expect.stringMatching(/^Cannot write the output: .*\n$/) };

describe.for(Object.keys(ARGUMENTS))("%s", (name) => {
  test("does not run on made-up data where CI withheld the secrets", async () => {
    const withheld = { FALCON_CLIENT_ID: "", FALCON_CLIENT_SECRET: "", FALCON_CLOUD: "" };
    expect(await recipe(name, withheld, ...ARGUMENTS[name]())).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--sandbox"),
    });
  });

  test.skipIf(!existsSync("/dev/full"))("says in one line that the disk is full", async () => {
    expect(await inShell('"$@" > /dev/full', name)).toMatchObject(CANNOT_WRITE);
  });
});

test.for(['ulimit -f 1; "$@" > "$FILE"', 'set -o pipefail; "$@" | true'])("%s is not a success", async (script) => {
  expect(await inShell(script, "access-review")).toMatchObject(CANNOT_WRITE);
});

test.for([
  ["export-inventory", "ReadCombinedImagesExport"],
  ["poll-alerts", "SearchAndReadContainerAlerts"],
])("a second %s on one file is refused, until the first is killed", async ([name, operationId]) => {
  const { sandbox, env } = await service({ images: 20 });
  const args = ARGUMENTS[name]();
  sandbox.failNext(operationId, { kind: "hang" });
  const first = startProgram(`docs/examples/${name}.ts`, args, env);
  await vi.waitUntil(() => sandbox.requests.some((request) => request.operationId === operationId), {
    timeout: 20_000,
  });
  expect(await recipe(name, env, ...args)).toEqual({
    status: 2,
    stdout: "",
    stderr: `Another run is using ${args[0]}.\n`,
  });
  first.kill("SIGKILL");
  await once(first, "exit");
  expect((await recipe(name, env, ...args)).status).toBe(0);
});
