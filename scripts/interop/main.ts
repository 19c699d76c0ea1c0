// Programs that we did not write against the spec and the sandbox. It needs java, python3 and go on PATH.
import assert from "node:assert/strict";
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createSandbox } from "container-security-client/sandbox";
import { essence } from "../lib/essence.js";
import { inTemporaryDirectory, redocly, ROOT, run } from "../lib/run.js";
import { startService, using } from "../lib/service.js";
import { tool } from "../lib/tools.js";
import { type Access, logIn, tour, walkTour } from "../lib/tour.js";

const SPEC = join(ROOT, "generated/openapi.json");
const NOW = Date.now();

/** Each sandbox is a twin of the others, so the same calls must give the same replies. */
async function withSandbox<Result>(work: (access: Access) => Promise<Result>): Promise<Result> {
  const sandbox = createSandbox({ images: 60, now: () => NOW });
  const { url, close } = await sandbox.listen();
  return work({ ...sandbox.clientOptions, baseUrl: url, fetch }).finally(close);
}

const expected = await withSandbox(walkTour);

/** Runs a program that makes the tour through a generated client and prints what it decoded. */
async function checkClient(
  name: string,
  cwd: string,
  command: string,
  args: string[],
  needsToken: boolean,
): Promise<void> {
  const output = await withSandbox(async (access) => {
    const token = needsToken ? await logIn(access) : undefined;
    await writeFile(join(cwd, "plan.json"), JSON.stringify({ ...access, token, tour }));
    return run(command, args, { cwd, env: { GOTOOLCHAIN: "local", CGO_ENABLED: "0", NO_PROXY: "127.0.0.1" } });
  });
  const decoded = JSON.parse(output) as Record<string, unknown>;
  for (const [id, reply] of expected) assert.deepEqual({ [id]: essence(decoded[id]) }, { [id]: essence(reply) });
  console.log(`${name}: ${expected.size} operations called, and each reply decoded without loss.`);
}

async function checkPython(directory: string): Promise<void> {
  const jar = await tool("@openapitools/openapi-generator-cli/bin/openapi-generator.jar");
  await run("java", [
    "-jar",
    jar,
    "generate",
    "-g",
    "python",
    "-i",
    SPEC,
    "-o",
    directory,
    "--package-name",
    "container_security",
  ]);
  await copyFile(join(import.meta.dirname, "tour.py"), join(directory, "tour.py"));
  await checkClient("Python, by openapi-generator", directory, "python3", ["tour.py"], false);
}

async function checkGo(directory: string): Promise<void> {
  await redocly("generate-client", SPEC, "--generator", "go", "--output", join(directory, "client/client.ts"));
  await writeFile(join(directory, "go.mod"), "module tour\n\ngo 1.22\n");
  await copyFile(join(import.meta.dirname, "tour.go"), join(directory, "tour.go"));
  await checkClient("Go, by redocly generate-client", directory, "go", ["run", "."], true);
}

async function checkPrism(access: Access): Promise<void> {
  const prism = await tool("@stoplight/prism-cli/dist/index.js");
  const args = [
    prism,
    "proxy",
    SPEC,
    access.baseUrl,
    "--errors",
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--no-multiprocess",
  ];
  await using(startService(process.execPath, args), async (baseUrl) => {
    const proxied = { ...access, baseUrl };
    const replies = await walkTour(proxied, ({ url, headers }) =>
      assert.equal(headers.get("sl-violations"), null, url),
    );

    // A request that breaks the spec shows that Prism is looking.
    const headers = { authorization: `Bearer ${await logIn(proxied)}` };
    const refused = await fetch(`${baseUrl}/user-management/queries/users/v1?limit=501`, { headers });
    assert.equal(refused.status, 422);
    console.log(`Prism: no violation in ${replies.size} operations.`);
  });
}

await withSandbox(checkPrism);
await inTemporaryDirectory(checkPython);
await inTemporaryDirectory(checkGo);
