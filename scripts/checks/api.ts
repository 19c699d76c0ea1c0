// Holds the package to its public API. Usage: api.ts [--update] [git revision ...]
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { inTemporaryDirectory, ROOT, run } from "../lib/run.js";
import { checkReport } from "./api-report.js";
import { findSpecBreaks } from "./api-spec.js";
import { findBreaks } from "./api-types.js";

const SPEC = "generated/openapi.json";
const ENTRY_POINTS = { client: "dist/cjs/src/index.d.ts", sandbox: "dist/cjs/src/sandbox/index.d.ts" };

const { values, positionals } = parseArgs({ options: { update: { type: "boolean" } }, allowPositionals: true });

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
  const breaks = await findSpecBreaks(base, SPEC);
  if (breaks.length > 0) throw new Error(`These changes would break ${revision}:\n${breaks.join("\n")}`);
  console.log(`The spec has no breaking change since ${revision}.`);
}

async function checkGeneratedTypes(revision: string): Promise<void> {
  // Under the project, so that the release's imports find node_modules.
  const release = join(ROOT, ".cache/releases", revision.replace(/\W/g, "-"));
  await rm(release, { recursive: true, force: true });
  await mkdir(release, { recursive: true });
  await run("git", ["archive", "--output", `${release}.tar`, revision, "src", "generated", "package.json"]);
  await run("tar", ["-xf", `${release}.tar`, "-C", release]);

  const breaks = findBreaks(join(release, "src/index.ts"), join(ROOT, "src/index.ts"));
  if (breaks.length > 0)
    throw new Error(
      `These types would break a program written against ${revision}:\n${breaks.slice(0, 50).join("\n")}`,
    );
  console.log(`The generated types have no breaking change since ${revision}.`);
}

await run(process.execPath, ["scripts/build.js"]);
await inTemporaryDirectory(async (directory) => {
  for (const [name, entryPoint] of Object.entries(ENTRY_POINTS))
    await checkReport(directory, name, entryPoint, values.update ?? false);
  const revisions = positionals.length > 0 ? positionals : await listReleases();
  if (revisions.length === 0) throw new Error("This history has no release to compare the spec with. Name a revision.");
  for (const revision of revisions) {
    await checkSpec(directory, revision);
    await checkGeneratedTypes(revision);
  }
});
