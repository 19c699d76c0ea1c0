// Installs the package as users do, and makes a real call. Arguments name more runtimes to try: paths of node, deno or bun.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { DEMO_CREDENTIALS } from "../../src/sandbox/gateway/tokens.js";
import { installInto, pack } from "../lib/install.js";
import { inTemporaryDirectory, ROOT, run } from "../lib/run.js";
import { startService, using } from "../lib/service.js";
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
  const command = join(project, "node_modules/.bin/container-security-sandbox");
  await using(startService(command, ["--port", "0"], project), (baseUrl) =>
    logIn({ ...DEMO_CREDENTIALS, baseUrl, fetch }),
  );
  console.log(`From ${basename(project)}: the command started and issued a token.`);
}

await inTemporaryDirectory(async (directory) => {
  const bin = (name: string): string => join(ROOT, "node_modules/.bin", name);
  const tarball = await pack(directory);
  await run(bin("publint"), ["run", tarball, "--strict"]);
  // The package is ESM only, and the two spec files are data.
  await run(bin("attw"), [tarball, "--profile", "esm-only", "--exclude-entrypoints", "openapi.json", "openapi.yaml"]);
  console.log("publint and attw pass.");

  const project = join(directory, "tarball");
  await checkInstall(project, tarball);
  for (const runtime of process.argv.slice(2)) await checkProgram(project, runtime, "import.mjs");
  await writeFile(join(project, "typed.mts"), TYPED_PROGRAM);
  await run(bin("tsc"), ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.mts"], {
    cwd: project,
  });
  console.log("From tarball: the declarations compile without @types/node.");

  await checkInstall(join(directory, "git"), `git+${pathToFileURL(ROOT).href}`);
});
