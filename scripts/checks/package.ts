// Installs the package as users do, and makes a real call. Arguments name more runtimes to try: paths of node, deno or bun.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { DEMO_CREDENTIALS } from "../../src/sandbox/gateway/tokens.js";
import { installInto, pack } from "../lib/install.js";
import { inTemporaryDirectory, ROOT, run } from "../lib/run.js";
import { startService, using } from "../lib/service.js";
import { tool } from "../lib/tools.js";
import { logIn } from "../lib/tour.js";

const CALLS = `(async () => {
  const sandbox = createSandbox({ images: 250 });
  const { url, close } = await sandbox.listen();
  const client = createClient({ ...sandbox.clientOptions, baseUrl: url, fetch: undefined });
  const images = await client.images.GetCombinedImages.paginate({ filter: fql.like("tag", "*") }).toArray();
  const { resources } = await client.users.createUserV1({ body: { uid: "a@example.com", lastName: "O'Neil" } });
  const { response } = await client.raw.GET("/users/queries/emails-by-cid/v1", { signal: new AbortController().signal });
  console.log([images.length, resources[0].last_name, response.status, spec.openapi].join(" "));
  await close();
})();`;

const PROGRAMS = {
  "import.mjs": `
    import { createClient, fql } from "container-security-client";
    import { createSandbox } from "container-security-client/sandbox";
    import spec from "container-security-client/openapi.json" with { type: "json" };
    ${CALLS}`,
  "require.cjs": `
    const { createClient, fql } = require("container-security-client");
    const { createSandbox } = require("container-security-client/sandbox");
    const spec = require("container-security-client/openapi.json");
    require.resolve("container-security-client/openapi.yaml");
    ${CALLS}`,
};

const TYPED_PROGRAM = `
  import { createClient, type User } from "container-security-client";
  import { createSandbox } from "container-security-client/sandbox";
  const client = createClient(createSandbox().clientOptions);
  export const users: User[] = await client.users.listUsers({ filter: (f) => f.eq("status", "active") }).toArray();
  // @ts-expect-error: users have no such field
  client.users.listUsers({ filter: (f) => f.eq("tag", "1") });`;

const ONE_CALL = `createClient(createSandbox({ images: 3 }).clientOptions).images.AggregateImageCount()`;
const REQUIRES = `
  const { createClient } = require("container-security-client");
  const { createSandbox } = require("container-security-client/sandbox");`;

const JEST_TEST = `${REQUIRES}
  test("a call", async () => expect((await ${ONE_CALL}).resources).toEqual([{ count: 3 }]));
  test("calls over HTTP", async () => {
    const { fql } = require("container-security-client");
    const spec = require("container-security-client/openapi.json");
    const console = { log: (line) => expect(line).toBe("250 O'Neil 200 3.0.3") };
    expect.assertions(1);
    await ${CALLS}
  });`;

const COMMONJS_PROGRAM = `
  import { createClient } from "container-security-client";
  import { createSandbox } from "container-security-client/sandbox";
  void ${ONE_CALL}.then(({ resources }) => console.log(resources[0]?.count));`;

const MIXED_PROGRAM = `
  import { createRequire } from "node:module";
  import { ValidationError } from "container-security-client";
  const require = createRequire(import.meta.url);${REQUIRES}
  const client = createClient(createSandbox().clientOptions);
  const error = await client.users.queryUserV1({ limit: -1 }).catch((error) => error);
  console.log(error instanceof ValidationError, (await ${ONE_CALL}).resources[0].count);`;

const bin = (name: string): string => join(ROOT, "node_modules/.bin", name);

const RUN_ARGUMENTS: Record<string, string[]> = {
  deno: ["run", "--no-prompt", "--allow-read", "--allow-env", "--allow-net=127.0.0.1"],
};

async function checkProgram(project: string, runtime: string, file: keyof typeof PROGRAMS): Promise<void> {
  const options = { cwd: project, env: { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" } };
  await writeFile(join(project, file), PROGRAMS[file]);
  const output = await run(runtime, [...(RUN_ARGUMENTS[basename(runtime)] ?? []), file], options);
  assert.equal(output, "250 O'Neil 200 3.0.3\n");
  const version = /\d+\.\d+\.\d+/.exec(await run(runtime, ["--version"], options))?.[0];
  console.log(`From ${basename(project)}: ${file} ran on ${basename(runtime)} ${version}.`);
}

async function checkInstall(project: string, source: string): Promise<void> {
  await installInto(project, source);
  await checkProgram(project, process.execPath, "import.mjs");
  await checkProgram(project, process.execPath, "require.cjs");
  for (const name of ["container-security-sandbox", "container-security-client"]) {
    await using(startService(join(project, "node_modules/.bin", name), ["--port", "0"], project), (baseUrl) =>
      logIn({ ...DEMO_CREDENTIALS, baseUrl, fetch }),
    );
  }
  const report = await run("npx", ["--no", "--", "container-security-doctor", "--sandbox"], { cwd: project });
  assert.match(report, /Nothing contradicts the spec/);
  console.log(`From ${basename(project)}: the sandbox's commands issued a token, and the doctor ran.`);
}

async function checkCommonJs(project: string): Promise<void> {
  const node = (...args: string[]): Promise<string> => run(process.execPath, args, { cwd: project });

  await writeFile(join(project, "call.test.js"), JEST_TEST);
  await node(await tool("jest/bin/jest.js"));
  console.log("From tarball: Jest 29 made calls with its default settings.");

  await writeFile(join(project, "program.ts"), COMMONJS_PROGRAM);
  await node(bin("tsc"), "--strict", "--module", "node16", "--target", "es2022", "program.ts");
  assert.equal(await node("program.js"), "3\n");
  // This leaves Node with only the CommonJS build, as older tools are.
  assert.equal(await node("--no-experimental-require-module", "program.js"), "3\n");
  console.log("From tarball: a CommonJS project compiled with node16 and made a call.");

  for (const source of ["program.ts", "program.js"]) {
    const outfile = join(project, "../bundle.cjs");
    await build({ entryPoints: [join(project, source)], outfile, bundle: true, platform: "node", format: "cjs" });
    assert.equal(await node(outfile), "3\n");
  }
  console.log("From tarball: CommonJS bundles by esbuild made a call.");

  await writeFile(join(project, "mixed.mjs"), MIXED_PROGRAM);
  assert.equal(await node("mixed.mjs"), "true 3\n");
  console.log("From tarball: import and require gave the same error classes.");
}

await inTemporaryDirectory(async (directory) => {
  const tarball = await pack(directory);
  await run(bin("publint"), ["run", tarball, "--strict"]);
  // The spec files are data.
  await run(bin("attw"), [tarball, "--exclude-entrypoints", "openapi.json", "openapi.yaml", "sandbox-openapi.json"]);
  console.log("publint and attw pass.");

  const project = join(directory, "tarball");
  await checkInstall(project, tarball);
  for (const runtime of process.argv.slice(2)) await checkProgram(project, runtime, "import.mjs");
  await writeFile(join(project, "typed.mts"), TYPED_PROGRAM);
  await run(bin("tsc"), ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.mts"], {
    cwd: project,
  });
  console.log("From tarball: the declarations compile without @types/node.");
  await checkCommonJs(project);

  await checkInstall(join(directory, "git"), `git+${pathToFileURL(ROOT).href}`);
});
