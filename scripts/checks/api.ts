// Holds the hand-written types to a report that is short enough for a reviewer to read. Usage: api.ts [--update]
import assert from "node:assert/strict";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inTemporaryDirectory, ROOT, run } from "../lib/run.js";
import { tool } from "../lib/tools.js";

const ENTRY_POINTS = {
  client: "dist/cjs/src/index.d.ts",
  jobs: "dist/cjs/src/jobs/index.d.ts",
  sandbox: "dist/cjs/src/sandbox/index.d.ts",
};
const DECLARED_NAME = /^(?:export )?(?:interface|type|const|function) (\w+)/gm;

async function extract(directory: string, name: string, entryPoint: string): Promise<string> {
  const silent = { logLevel: "none" };
  const config = {
    projectFolder: ROOT,
    mainEntryPointFilePath: join(ROOT, entryPoint),
    newlineKind: "lf",
    compiler: {
      overrideTsconfig: { compilerOptions: { module: "nodenext", target: "es2023", types: [] }, files: [entryPoint] },
    },
    apiReport: {
      enabled: true,
      reportFileName: name,
      reportFolder: directory,
      reportTempFolder: join(directory, "temp"),
      includeForgottenExports: true,
    },
    docModel: { enabled: false },
    dtsRollup: { enabled: false },
    tsdocMetadata: { enabled: false },
    messages: {
      extractorMessageReporting: { default: silent, "ae-forgotten-export": { ...silent, addToApiReportFile: false } },
      tsdocMessageReporting: { default: silent },
    },
  };
  const configFile = join(directory, "api-extractor.json");
  await writeFile(configFile, JSON.stringify(config));
  // The tool looks for the package's name beside its settings.
  await writeFile(join(directory, "package.json"), '{ "name": "container-security-client" }');
  const extractor = await tool("@microsoft/api-extractor/bin/api-extractor");
  await run(process.execPath, [extractor, "run", "--config", configFile, "--local"]);
  return readFile(join(directory, `${name}.api.md`), "utf8");
}

async function generatedNames(): Promise<Set<string | undefined>> {
  const files = (await readdir(join(ROOT, "generated"))).filter((name) => name.endsWith(".ts"));
  const texts = await Promise.all(files.map((name) => readFile(join(ROOT, "generated", name), "utf8")));
  return new Set([...texts.join("\n").matchAll(DECLARED_NAME)].map((match) => match[1]));
}

/** Leaves out comments, and the generated declarations, whose changes show in generated/. */
async function shorten(report: string, name: string): Promise<string> {
  const generated = await generatedNames();
  const code = /```ts\n(.*)```/s.exec(report)?.[1] ?? "";
  const declarations = code
    .replace(/^ *\/\/.*\n/gm, "")
    .trim()
    .split(/\n\n+(?=\S)/);
  // The extractor lists every name of a generated module in a namespace.
  const isGenerated = (text: string): boolean =>
    /^(declare )?namespace /.test(text) || generated.has([...text.matchAll(DECLARED_NAME)][0]?.[1]);
  // The jobs take a client, whose types have their own report.
  const isTheClients = (text: string): boolean => name === "jobs" && !text.startsWith("export ");
  const handWritten = declarations.filter((text) => !isGenerated(text) && !isTheClients(text));
  return `\`\`\`ts\n${handWritten.join("\n\n")}\n\`\`\`\n`;
}

async function checkReport(directory: string, name: string, entryPoint: string, update: boolean): Promise<void> {
  const path = `test/public-api/${name}.api.md`;
  const report = await shorten(await extract(directory, name, entryPoint), name);
  if (update) await writeFile(join(ROOT, path), report);
  // With no message of ours, the failure shows the difference.
  assert.equal(report, await readFile(join(ROOT, path), "utf8"));
  console.log(`The hand-written types match ${path}.`);
}

await run(process.execPath, ["scripts/build.js"]);
await inTemporaryDirectory(async (directory) => {
  for (const [name, entryPoint] of Object.entries(ENTRY_POINTS)) {
    await checkReport(directory, name, entryPoint, process.argv.includes("--update"));
  }
});
