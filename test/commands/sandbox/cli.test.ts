import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { main } from "../../../src/commands/sandbox/main.js";
import { callProgram } from "../../support/command.js";
import { startProgram } from "../../support/process.js";

const CLI = "src/commands/sandbox/cli.ts";

async function start(flags) {
  const child = startProgram(CLI, ["--port", "0", ...flags.split(" ")]);
  const banner = String((await once(child.stdout, "data"))[0]);
  const [, baseUrl, clientId, clientSecret] =
    /FALCON_BASE_URL=(\S+).*FALCON_CLIENT_ID=(\S+).*FALCON_CLIENT_SECRET=(\S+)/s.exec(banner);
  return { child, banner, baseUrl, client: createClient({ baseUrl, clientId, clientSecret, maxRetries: 0 }) };
}

test("it prints how to reach it, obeys its flags, and stops on Ctrl-C", async () => {
  const { child, client } = await start("--seed 9 --images 7 --users 4 --latency 2");
  const twin = createClient(createSandbox({ seed: 9, images: 7, users: 4 }).clientOptions);

  const { resources, meta } = await client.users.queryUserV1();
  expect([resources, meta.query_time]).toEqual([(await twin.users.queryUserV1()).resources, 0.002]);
  expect((await client.images.AggregateImageCount()).resources).toEqual([{ count: 7 }]);

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test("it prints the customers, and credentials in the real format that work", async () => {
  const { banner, baseUrl } = await start("--images 0");
  for (const { cid, name } of createSandbox({ images: 0 }).customers) expect(banner).toContain(`${cid}  ${name}`);
  const [, clientId, clientSecret] = /^ +([\da-f]{32}) +([A-Za-z\d]{40})$/m.exec(banner);
  const { resources } = await createClient({ baseUrl, clientId, clientSecret }).images.AggregateImageCount();
  expect(resources).toEqual([{ count: 0 }]);
});

test("it takes the rate limit, the quirks and the allowed origins as flags", async () => {
  const { client, baseUrl } = await start(
    "--images 5 --alerts 10001 --rate-limit 4 --rate-window 900000 --capped-total --strict-window --unstable-ties --cors http://localhost:5173",
  );
  const search = client.alerts.SearchAndReadContainerAlerts;
  expect((await search()).meta.pagination.total).toBe(10_000);
  await expect(search({ offset: 9_900, limit: 100 })).rejects.toThrow("at most 9999");
  expect((await search({ sort: "severity.asc" })).resources).not.toEqual(
    (await search({ sort: "severity.asc" })).resources,
  );
  await expect(search()).rejects.toMatchObject({ status: 429, retryAfterMs: expect.toSatisfy((ms) => ms > 800_000) });
  expect((await fetch(`${baseUrl}/_sandbox/outbox`, { headers: { origin: "http://localhost:5173" } })).status).toBe(
    200,
  );
});

test("--help lists every flag", async () => {
  const { status, stdout } = await callProgram(main, ["--help"]);
  expect([status, stdout.match(/(?<=^ +)--[\w-]+/gm).join(" ")]).toEqual([
    0,
    "--port --host --cors --seed --images --users --packages --alerts --latency --rate-limit --rate-window --capped-total --unstable-ties --strict-window",
  ]);
});

test.for([
  [["--prot", "1"], 'Did you mean "--port"'],
  [["--port", "70000"], "--port must be a whole number from 0 to 65535"],
  [["--images", "many"], "--images must be a whole number"],
  [["--rate-window", "5"], "--rate-window needs --rate-limit"],
  [["--cors", "*"], "cors must be an origin"],
  [["--host="], "must not be empty"],
])("it explains %j", async ([flags, message]) => {
  expect(await callProgram(main, flags)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("it explains a busy port", async () => {
  const { url, close } = await createSandbox({ images: 0 }).listen();
  onTestFinished(close);
  const { status, stderr } = await callProgram(main, ["--port", new URL(url).port]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("already in use. Choose another with --port")]);
});
