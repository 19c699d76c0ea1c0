// The package works from CommonJS, alone and beside its ES build.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { bin, run } from "../../lib/run.js";

const COMMONJS_PROGRAM = `
  import { createClient } from "container-security-client";
  import { createSandbox } from "container-security-client/sandbox";
  const client = createClient(createSandbox({ images: 3 }).clientOptions);
  void client.images.AggregateImageCount().then(({ resources }) => console.log(resources[0]?.count));`;

const REQUIRED_COPY = `module.exports = require("container-security-client");`;
const MIXED_PROGRAM = `
  import * as imported from "container-security-client";
  import { createSandbox } from "container-security-client/sandbox";
  import required from "./required.cjs";
  const sandbox = createSandbox({ images: 3 });
  const results = [imported.fql === required.fql ? "one copy" : "two copies"];
  for (const [one, other] of [[imported, required], [required, imported]]) {
    const client = one.createClient(sandbox.clientOptions);
    const filter = one.fql.and(other.fql.like("tag", "*"));
    results.push((await client.images.AggregateImageCount({ filter })).resources[0].count);
    const error = await client.request("GET", "/nothing").catch((error) => error);
    results.push(error instanceof other.ApiError, error instanceof other.ValidationError);
  }
  console.log(results.join(" "));`;

export async function checkCommonJs(project: string): Promise<void> {
  const node = (...args: string[]): Promise<string> => run(process.execPath, args, { cwd: project });
  const bundled = async (source: string, format: "cjs" | "esm"): Promise<string> => {
    const outfile = join(project, format === "cjs" ? "../bundle.cjs" : "../bundle.mjs");
    await build({ entryPoints: [join(project, source)], outfile, bundle: true, platform: "node", format });
    return outfile;
  };

  await writeFile(join(project, "program.ts"), COMMONJS_PROGRAM);
  await node(bin("tsc"), "--strict", "--module", "node16", "--target", "es2022", "program.ts");
  assert.equal(await node("program.js"), "3\n");
  // This leaves Node with only the CommonJS build, as older tools are.
  assert.equal(await node("--no-experimental-require-module", "program.js"), "3\n");
  for (const source of ["program.ts", "program.js"]) assert.equal(await node(await bundled(source, "cjs")), "3\n");
  console.log("A CommonJS project compiled with node16 and made a call, bundled and not.");

  await writeFile(join(project, "required.cjs"), REQUIRED_COPY);
  await writeFile(join(project, "mixed.mjs"), MIXED_PROGRAM);
  assert.equal(await node("mixed.mjs"), "one copy 3 true false 3 true false\n");
  assert.equal(await node(await bundled("mixed.mjs", "esm")), "two copies 3 true false 3 true false\n");
  console.log("Filters and errors crossed between import and require, also where a bundle made two copies.");
}
