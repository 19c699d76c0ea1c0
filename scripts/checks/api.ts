// Holds the package to its public API. Usage: api.ts [--update] [git revision ...]
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { inTemporaryDirectory, redocly, ROOT, run } from "../lib/run.js";
import { tool } from "../lib/tools.js";

const SPEC = "generated/openapi.json";
const ENTRY_POINTS = { client: "dist/src/index.d.ts", sandbox: "dist/src/sandbox/index.d.ts" };

const { values, positionals } = parseArgs({ options: { update: { type: "boolean" } }, allowPositionals: true });

async function checkTypes(directory: string, name: string, entryPoint: string): Promise<void> {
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
      reportFolder: join(ROOT, "test/public-api"),
      reportTempFolder: directory,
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
  await run(process.execPath, [
    extractor,
    "run",
    "--config",
    configFile,
    values.update ? "--local" : "--print-api-report-diff",
  ]);
  console.log(`The ${name}'s exported types match test/public-api/${name}.api.md.`);
}

/** The commits that set a version in package.json and have a published spec. */
async function listReleases(): Promise<string[]> {
  const commits = (await run("git", ["log", "--format=%h", '-G^  "version":', "--", "package.json"]))
    .split("\n")
    .filter(Boolean);
  const specs = await Promise.all(commits.map((commit) => run("git", ["ls-tree", commit, SPEC])));
  return commits.filter((_, index) => specs[index]);
}

async function checkSpec(directory: string, revision: string): Promise<void> {
  const base = join(directory, "base.json");
  await writeFile(base, await run("git", ["show", `${revision}:${SPEC}`]));
  await redocly("diff", base, SPEC, "--extends=diff-recommended", "--fail-on=major");
  console.log(`The spec has no breaking change since ${revision}.`);
}

await run(process.execPath, ["scripts/build.js"]);
await inTemporaryDirectory(async (directory) => {
  for (const [name, entryPoint] of Object.entries(ENTRY_POINTS)) await checkTypes(directory, name, entryPoint);
  const revisions = positionals.length > 0 ? positionals : await listReleases();
  if (revisions.length === 0) throw new Error("This history has no release to compare the spec with. Name a revision.");
  for (const revision of revisions) await checkSpec(directory, revision);
});
