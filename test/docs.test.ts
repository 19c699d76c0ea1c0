// The code in the manual and on the site compiles, and runs on the sandbox.
import { execFile, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import * as library from "container-security-client";
import * as sandboxLibrary from "container-security-client/sandbox";
import ts from "typescript";
import * as vitest from "vitest";
import { listGuides } from "../scripts/docs/guides.js";
import { samplesOf } from "../scripts/docs/samples.js";
import { logIn } from "../scripts/lib/tour.js";
import { endpoints } from "../src/spec/published.js";
import { compile } from "./support/compiler.js";
import { openSandbox } from "./support/sandbox.js";

const { describe, expect, onTestFinished, test } = vitest;

const MODULES = { "container-security-client": library, "container-security-client/sandbox": sandboxLibrary, vitest };
const CLIENT = 'export {}; declare const client: import("container-security-client").Client;\n';
const AsyncFunction = (async () => {}).constructor;

const makesClient = (code) => code.includes("const client =");

/** Runs a snippet, and gives what it logged. */
async function execute(code, client) {
  const { outputText } = ts.transpileModule(code, { compilerOptions: { module: "commonjs", target: "es2023" } });
  const logged = [];
  const console = { log: (...values) => logged.push(values), warn: (...values) => logged.push(values) };
  await new AsyncFunction("require", "exports", "console", "client", "process", `{${outputText}}`)(
    (name) => MODULES[name],
    {},
    console,
    client,
    { argv: [] },
  );
  return logged;
}

const samples = await Promise.all(
  endpoints.map(async (endpoint) => [endpoint.id, await samplesOf(endpoint), endpoint.status]),
);

describe("the samples of the API reference", () => {
  test("compile", () => {
    expect(compile(CLIENT + samples.map(([, [{ source }]]) => `{${source}}`).join("\n")).errors).toEqual([]);
  });

  const { sandbox, client } = openSandbox();
  test.for(samples)("%s runs in TypeScript", async ([id, [{ source }], status]) => {
    await execute(source, client);
    expect(sandbox.requests.findLast(({ operationId }) => operationId === id).status).toBe(status);
  });

  // `npm test` needs only Node, so this waits for a machine that has both.
  test.skipIf(spawnSync("sh", ["-c", "curl --version"]).status !== 0)("run in curl", async () => {
    const { sandbox } = openSandbox();
    const { url, close } = await sandbox.listen();
    onTestFinished(close);
    const { clientId, clientSecret } = sandbox.clientOptions;
    const env = {
      PATH: process.env.PATH,
      BASE_URL: url,
      TOKEN: await logIn(sandbox.clientOptions),
      CLIENT_ID: clientId,
      CLIENT_SECRET: clientSecret,
    };
    await promisify(execFile)("sh", ["-ec", samples.map(([, [, { source }]]) => source).join("")], {
      env,
      maxBuffer: 1e8,
    });
    expect(sandbox.requests.slice(1).map(({ operationId, status }) => [operationId, status])).toEqual(
      samples.map(([id, , status]) => [id, status]),
    );
  });
});

const guides = readdirSync("docs").filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...guides.map((name) => `docs/${name}`)].map((path) => [path, readFileSync(path, "utf8")]);
const snippets = pages.flatMap(([path, text]) =>
  [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => [`${path}, snippet ${index + 1},`, code]),
);

describe("the manual", () => {
  test.for(snippets)("%s compiles", ([, code]) => {
    expect(compile((makesClient(code) ? "" : CLIENT) + code).errors).toEqual([]);
  });

  // A snippet that takes real credentials is only compiled.
  test.for(snippets.filter(([, code]) => !/process\.env|"vitest"/.test(code)))("%s runs", async ([, code]) => {
    const { sandbox, client } = openSandbox();
    const logged = await execute(code, client);
    expect(logged.length + sandbox.requests.length).toBeGreaterThan(0);
  });

  describe("its Vitest example:", async () => {
    await execute(snippets.find(([, code]) => code.includes('"vitest"'))[1]);
  });

  test("has every page in the README's table, and so on the site", () => {
    expect(listGuides().sort()).toEqual(guides.sort());
  });

  test("has no broken link", () => {
    const targets = pages.flatMap(([path, text]) =>
      [...text.matchAll(/\]\(([\w./-]+)[#)]/g)].map(([, target]) => join(dirname(path), target)),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });
});
