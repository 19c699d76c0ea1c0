// The code in the manual and on the site compiles, and runs on the sandbox.
import * as openTelemetry from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import * as library from "container-security-client";
import * as jobs from "container-security-client/jobs";
import { createSandbox } from "container-security-client/sandbox";
import { execFile, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { promisify } from "node:util";
import ts from "typescript";
import * as vitest from "vitest";
import { GUIDES } from "../../docs/.vitepress/contents.js";
import manifest from "../../package.json" with { type: "json" };
import { PLANNED_TRIALS } from "../../src/commands/doctor/assumptions/index.js";
import { listRegions } from "../../src/spec/model.js";
import { controlSpec, endpoints, spec } from "../../src/spec/published.js";
import { command } from "../support/command.js";
import { compileAll } from "../support/compiler.js";
import { openSandbox } from "../support/sandbox.js";

const { describe, expect, onTestFinished, test } = vitest;

const AsyncFunction = (async () => {}).constructor;

/** Runs a program, and gives what it logged and the requests that its sandbox got. */
async function execute(code) {
  const { outputText } = ts.transpileModule(code, { compilerOptions: { module: "commonjs", target: "es2023" } });
  const logged = [];
  let sandbox;
  const modules = {
    "container-security-client": library,
    "container-security-client/jobs": jobs,
    "container-security-client/sandbox": { createSandbox: (options) => (sandbox = createSandbox(options)) },
    "@opentelemetry/api": openTelemetry,
    vitest,
  };
  const console = { log: (...values) => logged.push(values) };
  await new AsyncFunction("require", "exports", "console", outputText)((name) => modules[name], {}, console);
  return { logged, requests: sandbox?.requests };
}

const samples = endpoints.map(({ id, operation, status }) => [id, operation["x-codeSamples"], status]);

describe("the samples of the API reference", () => {
  const compiled = compileAll(samples.map(([, [{ source }]]) => source));

  test.for(samples)("%s compiles and runs in TypeScript", async ([id, [{ source }], status]) => {
    expect(compiled(source).errors).toEqual([]);
    const { requests } = await execute(source);
    expect(requests.findLast(({ operationId }) => operationId === id).status).toBe(status);
  });

  // `npm test` needs only Node, so this waits for a machine that has curl and jq.
  test.skipIf(spawnSync("sh", ["-c", "curl --version && jq --version"]).status !== 0)("run in curl", async () => {
    const { sandbox } = openSandbox();
    const { url, close } = await sandbox.listen();
    onTestFinished(close);
    const { clientId, clientSecret } = sandbox.clientOptions;
    const env = {
      PATH: process.env.PATH,
      FALCON_BASE_URL: url,
      FALCON_CLIENT_ID: clientId,
      FALCON_CLIENT_SECRET: clientSecret,
    };
    await promisify(execFile)("sh", ["-ec", samples.map(([, [, , { source }]]) => source).join("")], {
      env,
      maxBuffer: 1e8,
    });
    // The first sample logs in, and the others use its token.
    expect(sandbox.requests.slice(1).map(({ operationId, status }) => [operationId, status])).toEqual(
      samples.map(([id, , status]) => [id, status]),
    );
  });
});

const guides = readdirSync("docs").filter((name) => name.endsWith(".md"));
const pages = [
  "README.md",
  "CHANGELOG.md",
  "docs/.vitepress/pages/index.md",
  ...guides.map((name) => `docs/${name}`),
].map((path) => [path, readFileSync(path, "utf8")]);
const snippets = pages.flatMap(([path, text]) =>
  [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => [`${path}, snippet ${index + 1},`, code]),
);

describe("the manual", () => {
  const compiled = compileAll(snippets.map(([, code]) => code));

  test.for(snippets)("%s compiles", ([, code]) => {
    expect(compiled(code).errors).toEqual([]);
  });

  // A snippet that takes real credentials is only compiled.
  test.for(snippets.filter(([, code]) => !/process\.env|"vitest"/.test(code)))("%s runs", async ([, code]) => {
    expect((await execute(code)).logged).not.toEqual([]);
  });

  describe("its Vitest example:", async () => {
    await execute(snippets.find(([, code]) => code.includes('"vitest"'))[1]);
  });

  const snippetWith = (text) => snippets.find(([, code]) => code.includes(text))[1];

  test("traces a call as one span, with its retry", async () => {
    const exporter = new InMemorySpanExporter();
    openTelemetry.trace.setGlobalTracerProvider(
      new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }),
    );
    onTestFinished(() => openTelemetry.trace.disable());
    await execute(snippetWith("@opentelemetry"));
    expect(exporter.getFinishedSpans()).toMatchObject([
      { name: "AggregateImageCount", events: [{ name: "retry", attributes: { reason: 503 } }] },
    ]);
  });

  test("shows the command's real output", async () => {
    const shown = pages.flatMap(([, text]) => [
      ...text.matchAll(
        /^```(?:console\n\$ |sh\n)container-security (.+)\n(?:```\n\n```text\n)?((?:(?!```).*\n)+)```/gm,
      ),
    ]);
    const withOutput = shown.filter(([block]) => /^```(console|text)/m.test(block));
    expect(withOutput).toHaveLength(6);
    for (const [, line, output] of withOutput) {
      const words = line.split(" ");
      const asShown = words[0] === "findings" && !line.includes("--format") ? ["--format", "table"] : [];
      expect((await command({}, ...words, ...asShown)).stdout).toBe(output);
    }
  });

  test("gives no program a secret on its command line", () => {
    const scripts = [
      ...pages.flatMap(([, text]) => [...text.matchAll(/^```sh\n(.*?)^```/gms)].map(([, script]) => script)),
      ...samples.map(([, [, , { source }]]) => source),
    ];
    // These words are the shell's own, and start no program.
    const safe = /^(echo|printf|export|read) [^|]*/;
    const lines = scripts.flatMap((script) =>
      script
        .replace(/^#.*$/gm, "")
        .replace(/<<END.*?^END/gms, "")
        .split("\n"),
    );
    expect(lines.filter((line) => /\$\w*(SECRET|TOKEN)|-secret/.test(line.replace(safe, "")))).toEqual([]);
  });

  test("grants a role for eight hours", async () => {
    const { requests } = await execute(snippetWith("8 * 60 * 60"));
    expect((Date.parse(requests.at(-1).body.expires_at) - Date.now()) / 3_600_000).toBeCloseTo(8, 1);
  });

  test("is right about cache keys and stored tokens", async () => {
    const linesOf = async (text) => (await execute(snippetWith(text))).logged.flat();
    expect(await linesOf("filter: callback")).toEqual(["{}", `{"filter":"tag:'latest'"}`]);
    expect((await linesOf("coldStart")).at(-1)).toBe("Start 3: 1 login so far");
  });

  test("has every page on the site, and every guide in the README's table", () => {
    expect(
      Object.values(GUIDES)
        .flat()
        .map((name) => `${name}.md`)
        .sort(),
    ).toEqual(guides.sort());
    const [[, readme]] = pages;
    expect(guides.filter((name) => !readme.includes(`](docs/${name})`))).toEqual([]);
  });

  test("has the package's version, as the specs and the workflows do", () => {
    expect(readFileSync("generated/workflows.arazzo.yaml", "utf8")).toContain(`  version: ${manifest.version}\n`);
    expect([spec.info.version, controlSpec.info.version]).toEqual([manifest.version, manifest.version]);
    const tarballs = pages.flatMap(([, text]) => text.match(/[\w-]+-\d[\d.]+\.tgz/g) ?? []);
    expect(new Set(tarballs)).toEqual(new Set([`${manifest.name}-${manifest.version}.tgz`]));
  });

  test("gives each region's host", () => {
    const page = readFileSync("docs/other-languages.md", "utf8").replace(/ +/g, " ");
    for (const { name, host } of listRegions(spec)) expect(page).toContain(`| \`${name}\` | \`${host}\` |`);
  });

  test("lists every assumption that the doctor tests", () => {
    const listed = /## What is assumed(.*?)\n## /s
      .exec(readFileSync("docs/evidence.md", "utf8"))[1]
      .match(/^\|.+?\|/gm)
      .join();
    expect(new Set(listed.match(/(?<=`)[\w-]+(?=`)/g))).toEqual(
      new Set(PLANNED_TRIALS.map(({ assumption }) => assumption.id)),
    );
  });

  const targets = pages.flatMap(([path, text]) =>
    [...text.matchAll(/\]\(([\w./-]+)[#)]/g)].map(([, target]) =>
      posix.join(posix.dirname(path).replace("/.vitepress/pages", ""), target),
    ),
  );

  test("has no broken link", () => {
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });

  test("links only to files that the package has", () => {
    // npm always adds the licence and the README.
    const shipped = [...manifest.files, "LICENSE", "README.md"].map(
      (entry) => new RegExp(`^${entry.replace("*", "[^/]*")}(/|$)`),
    );
    expect(targets.filter((target) => !shipped.some((pattern) => pattern.test(target)))).toEqual([]);
  });
});
