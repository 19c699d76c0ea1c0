// The installed package makes calls in each runtime, and its commands run.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { DEMO_CREDENTIALS } from "../../../src/sandbox/gateway/tokens.js";
import { run } from "../../lib/run.js";
import { startService, using } from "../../lib/service.js";
import { logIn } from "../../lib/tour.js";

export const CALLS = `(async () => {
  const sandbox = createSandbox({ images: 250 });
  const { url, close } = await sandbox.listen();
  const client = createClient({ ...sandbox.clientOptions, baseUrl: url, fetch: undefined });
  const images = await client.images.GetCombinedImages.paginate({ filter: fql.like("tag", "*") }).toArray();
  const { resources } = await client.users.createUserV1({ body: { uid: "a@example.com", lastName: "O'Neil" } });
  const { response } = await client.raw.GET("/users/queries/emails-by-cid/v1", { signal: new AbortController().signal });
  const { verdict } = await judgeImages(client, { digests: [images.find(({ tag }) => tag === "1.4.2").image_digest] });
  const { keys } = await pollAlerts(client, { onAlert() {} });
  if (!/^[\\w-]{43}$/.test(keys[0])) throw new Error("The poll gave no key.");
  console.log([images.length, resources[0].last_name, response.status, spec.openapi, verdict].join(" "));
  await close();
})();`;

const PROGRAMS = {
  "import.mjs": `
    import { createClient, fql } from "container-security-client";
    import { judgeImages, pollAlerts } from "container-security-client/jobs";
    import { createSandbox } from "container-security-client/sandbox";
    import spec from "container-security-client/openapi.json" with { type: "json" };
    ${CALLS}`,
  "require.cjs": `
    const { createClient, fql } = require("container-security-client");
    const { judgeImages, pollAlerts } = require("container-security-client/jobs");
    const { createSandbox } = require("container-security-client/sandbox");
    const spec = require("container-security-client/openapi.json");
    require.resolve("container-security-client/openapi.yaml");
    ${CALLS}`,
};

const RUN_ARGUMENTS: Record<string, string[]> = {
  deno: ["run", "--no-prompt", "--allow-read", "--allow-env", "--allow-net=127.0.0.1"],
};

/** Runs a program of the project in Node, Deno or Bun. */
export function runIn(
  project: string,
  runtime: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<string> {
  const options = { cwd: project, env: { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1", ...env } };
  return run(runtime, [...(RUN_ARGUMENTS[basename(runtime)] ?? []), ...args], options);
}

export async function checkProgram(project: string, runtime: string, file: keyof typeof PROGRAMS): Promise<void> {
  await writeFile(join(project, file), PROGRAMS[file]);
  const output = await runIn(project, runtime, [file]);
  assert.equal(output, "250 O'Neil 200 3.0.3 failed\n");
  const version = /\d+\.\d+\.\d+/.exec(await run(runtime, ["--version"]))?.[0];
  console.log(`From ${basename(project)}: ${file} ran on ${basename(runtime)} ${version}.`);
}

/** Each loads its own files and packages only when it runs. */
async function checkTasks(project: string, command: (...args: string[]) => Promise<string>): Promise<void> {
  await writeFile(join(project, "advisory.txt"), "CVE-2099-1001");
  await writeFile(join(project, "users.csv"), "email,roles\nkim@example.com,Read Only\n");
  assert.match(await command("findings", "--limit", "1"), /"fixes":/);
  assert.match(await command("access-review"), /"role_id":/);
  assert.match(await command("find-affected", "advisory.txt"), /"matches":\["CVE-2099-1001"\]/);
  assert.match(await command("poll-alerts", "alerts.state"), /"detection_name":/);
  assert.match(await command("sync-users", "users.csv"), /kim@example\.com/);
  await command("export-inventory", "images.jsonl");
  assert.equal((await readFile(join(project, "images.jsonl"), "utf8")).split("\n").length, 501);
}

export async function checkInstall(project: string): Promise<void> {
  await checkProgram(project, process.execPath, "import.mjs");
  await checkProgram(project, process.execPath, "require.cjs");
  const sandbox = startService(join(project, "node_modules/.bin/container-security-sandbox"), ["--port", "0"], project);
  await using(sandbox, (baseUrl) => logIn({ ...DEMO_CREDENTIALS, baseUrl, fetch }));
  const report = await run("npx", ["--no", "--", "container-security-doctor", "--sandbox"], { cwd: project });
  assert.match(report, /Nothing contradicts the spec/);
  const command = (...args: string[]): Promise<string> =>
    run("npx", ["--no", "--", "container-security", ...args, "--sandbox"], { cwd: project });
  assert.equal(await command("AggregateImageCount"), '{"count":500}\n');
  // A body and a table each load a package of their own.
  const created = await command("createUserV1", "--body", '{"uid":"kim@example.com"}', "--yes", "--format", "table");
  assert.match(created, /^kim@example\.com +pending/m);
  await checkTasks(project, command);
  console.log(`From ${basename(project)}: the sandbox issued a token, and the doctor and the command ran.`);
}
