import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "./run.js";

/** Builds and packs the package, and gives the tarball's path. */
export async function pack(directory: string): Promise<string> {
  const output = await run("npm", ["pack", "--silent", "--pack-destination", directory]);
  return join(directory, output.trim().split("\n").at(-1) ?? "");
}

/** Makes an empty project, and installs one package into it. */
export async function installInto(project: string, source: string, ...flags: string[]): Promise<void> {
  await mkdir(project);
  await writeFile(join(project, "package.json"), '{ "private": true }');
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...flags, source], { cwd: project });
}
