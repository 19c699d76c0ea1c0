import { spawn } from "node:child_process";
import { once } from "node:events";
import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { runNode } from "../support/process.js";

const CLI = "src/sandbox/cli.ts";

test("it prints how to reach it, obeys its flags, and stops on Ctrl-C", async () => {
  const child = spawn(process.execPath, [
    "--import",
    "tsx",
    CLI,
    ..."--port 0 --seed 9 --images 7 --users 4 --latency 2".split(" "),
  ]);
  onTestFinished(() => void child.kill());
  const banner = String((await once(child.stdout, "data"))[0]);
  const [, baseUrl, clientId, clientSecret] =
    /curl (http:\/\/127\.0\.0\.1:\d+)\/oauth2\/token -d client_id=(\S+) -d client_secret=(\S+)/.exec(banner);
  const client = createClient({ baseUrl, clientId, clientSecret });
  const twin = createClient(createSandbox({ seed: 9, images: 7, users: 4 }).clientOptions);

  const { resources, meta } = await client.users.queryUserV1();
  expect([resources, meta.query_time]).toEqual([(await twin.users.queryUserV1()).resources, 0.002]);
  expect((await client.images.AggregateImageCount()).resources).toEqual([{ count: 7 }]);

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("--help lists every flag", async () => {
  const { status, stdout } = await runNode([CLI, "--help"]);
  expect([status, stdout.match(/--\w+/g).join(" ")]).toEqual([
    0,
    "--port --host --seed --images --users --packages --alerts --latency --help",
  ]);
});

test.for([
  [["--prot", "1"], "Unknown option '--prot'"],
  [["--port", "70000"], "--port must be a whole number from 0 to 65535"],
  [["--images", "many"], "--images must be a whole number"],
  [["--host="], "--host must not be empty"],
])("it explains %j", async ([flags, message]) => {
  expect(await runNode([CLI, ...flags])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("it explains a busy port", async () => {
  const { url, close } = await createSandbox({ images: 0 }).listen();
  onTestFinished(close);
  const { status, stderr } = await runNode([CLI, "--port", new URL(url).port]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("already in use. Choose another with --port")]);
});
