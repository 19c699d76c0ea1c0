// Installs the package as users do, and uses it. Arguments name more runtimes to try: paths of node, deno or bun.
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../../package.json" with { type: "json" };
import { installInto, pack } from "../../lib/install.js";
import { bin, inTemporaryDirectory, ROOT, run } from "../../lib/run.js";
import { tool } from "../../lib/tools.js";
import { checkCommonJs } from "./commonjs.js";
import { checkDeclarations } from "./declarations.js";
import { checkNext } from "./next.js";
import { checkInstall, checkProgram } from "./runtimes.js";
import { checkTestRunners } from "./test-runners.js";
import { checkWrites } from "./writes.js";

const runtimes = process.argv.slice(2);
const dataFiles = Object.keys(manifest.exports).filter((name) => /\.(json|yaml)$/.test(name));

await inTemporaryDirectory(async (directory) => {
  const tarball = await pack(directory);
  await run(bin("publint"), ["run", tarball, "--strict"]);
  await run(bin("attw"), [tarball, "--exclude-entrypoints", ...dataFiles]);
  console.log("publint and attw pass.");

  const project = join(directory, "tarball");
  await installInto(project, tarball, "--install-strategy=nested");
  await checkDeclarations(project);
  await checkInstall(project);
  for (const runtime of runtimes) await checkProgram(project, runtime, "import.mjs");
  const nodeFetch = pathToFileURL(await tool("node-fetch/src/index.js")).href;
  for (const runtime of [process.execPath, ...runtimes]) {
    await checkWrites(project, runtime, basename(runtime) === "node" ? [nodeFetch] : []);
  }
  await checkCommonJs(project);
  await checkTestRunners(project, [process.execPath, ...runtimes.filter((path) => basename(path) === "node")]);

  const nextProject = join(directory, "next");
  await installInto(nextProject, tarball);
  await checkNext(nextProject);

  const fromGit = join(directory, "git");
  await installInto(fromGit, `git+${pathToFileURL(ROOT).href}`);
  await checkInstall(fromGit);
});
