// Programs that we did not write, against the spec and the sandbox. Usage: main.ts [language ...]
// It needs python3 with httpx and pytest, go, a JDK, php with curl, and dotnet 10 on PATH.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createSandbox } from "container-security-client/sandbox";
import { essence } from "../lib/essence.js";
import { inTemporaryDirectory, ROOT, run } from "../lib/run.js";
import { type Access, logIn, tour, walkTour } from "../lib/tour.js";
import { type Language, LANGUAGES } from "./languages.js";
import { checkPythonExport, checkPythonSamples } from "./python.js";
import { checkPostman, checkPrism } from "./tools.js";

const NOW = Date.now();
const ENVIRONMENT = {
  NO_PROXY: "127.0.0.1",
  no_proxy: "127.0.0.1",
  GOTOOLCHAIN: "local",
  CGO_ENABLED: "0",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
  DOTNET_NOLOGO: "1",
};

/** Each sandbox is a twin of the others, so the same calls must give the same replies. */
async function withSandbox<Result>(work: (access: Access) => Promise<Result>): Promise<Result> {
  const sandbox = createSandbox({ images: 60, now: () => NOW });
  const { url, close } = await sandbox.listen();
  return work({ ...sandbox.clientOptions, baseUrl: url, fetch }).finally(close);
}

async function codeInManual(page: string, fence: string): Promise<string> {
  const code = new RegExp(`^\`\`\`${fence}\n(.*?)^\`\`\``, "ms").exec(await readFile(join(ROOT, page), "utf8"))?.[1];
  return code ?? assert.fail(`${page} has no ${fence} sample.`);
}

function environmentFor({ baseUrl, clientId, clientSecret }: Access): Record<string, string> {
  return { ...ENVIRONMENT, FALCON_BASE_URL: baseUrl, FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret };
}

async function checkLanguage(language: Language, cwd: string): Promise<void> {
  const [command = "", ...args] = language.command;
  async function runProgram(code: string): Promise<string> {
    await writeFile(join(cwd, language.program), code);
    return withSandbox(async (access) => {
      await writeFile(join(cwd, "plan.json"), JSON.stringify({ ...access, token: await logIn(access), tour }));
      return run(command, args, { cwd, env: environmentFor(access) });
    });
  }
  await language.generate(cwd);

  const expected = await withSandbox(walkTour);
  const output = await runProgram(await readFile(join(import.meta.dirname, language.tour), "utf8"));
  const decoded = JSON.parse(output) as Record<string, unknown>;
  for (const [id, reply] of expected) assert.deepEqual({ [id]: essence(decoded[id]) }, { [id]: essence(reply) });

  const printed = await runProgram(await codeInManual("docs/other-languages.md", language.fence));
  assert.equal(printed.trim(), "shop/checkout:1.4.2");
  console.log(`${language.name}: ${expected.size} replies decoded without loss, and the quick start runs.`);
}

async function checkPytestExample(cwd: string): Promise<void> {
  await writeFile(join(cwd, "test_example.py"), await codeInManual("docs/sandbox.md", "python"));
  const output = await withSandbox(({ baseUrl }) =>
    run("python3", ["-m", "pytest", "--quiet"], { cwd, env: { ...ENVIRONMENT, FALCON_BASE_URL: baseUrl } }),
  );
  assert.match(output, /^2 passed/m);
  console.log("pytest: the manual's example passes.");
}

const names = process.argv.slice(2);
for (const language of LANGUAGES.filter(({ name }) => names.length === 0 || names.includes(name))) {
  await inTemporaryDirectory((directory) => checkLanguage(language, directory));
}
await inTemporaryDirectory(checkPytestExample);
await inTemporaryDirectory(checkPythonSamples);
await inTemporaryDirectory(checkPythonExport);
await withSandbox(checkPrism);
await withSandbox(checkPostman);
