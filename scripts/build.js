// Plain JavaScript, so that an install from a git URL needs no loader.
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const compile = (project) => execFileSync(process.execPath, [tsc, "--project", project], { stdio: "inherit" });
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

// Most checks ask for a build, and some run side by side, so one that is up to date is left alone.
const STAMP = ".cache/built-from";
const inputs = [
  ...["src", "generated"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  ),
  ...["package.json", "tsconfig.json", "scripts/tsconfig.build.json", "scripts/tsconfig.cjs.json", "scripts/build.js"],
].filter((path) => statSync(path).isFile());
const contents = JSON.stringify(inputs.sort().map((path) => [path, readFileSync(path, "utf8")]));
const stamp = createHash("sha256").update(contents).digest("hex");
if (existsSync("dist") && existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) process.exit();

for (const path of [STAMP, "dist"]) rmSync(path, { recursive: true, force: true });
compile("scripts/tsconfig.build.json");
for (const command of Object.values(JSON.parse(readFileSync("package.json", "utf8")).bin)) chmodSync(command, 0o755);

// Node takes longer to find the client's many files than to run them, so they become one.
const CLIENT = "dist/src/index.js";
const { metafile } = await build({
  entryPoints: [CLIENT],
  outfile: CLIENT,
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  packages: "external",
  // The jobs and the commands import these too, so they stay as files.
  external: ["./dist/src/client/errors.js", "./dist/src/client/util/*"],
  metafile: true,
});
for (const path of Object.keys(metafile.inputs)) if (path !== CLIENT) rmSync(path);

// Node's own `require` loads the ES build. This one is for Jest, bundlers and older TypeScript settings.
compile("scripts/tsconfig.cjs.json");
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');

// Both builds share one set of declarations. An ES module can re-export CommonJS, but not the other way round.
writeFileSync("dist/src/index.d.ts", 'export * from "../cjs/src/index.js";\n');
for (const name of ["jobs", "sandbox"]) {
  writeFileSync(`dist/src/${name}/index.d.ts`, `export * from "../../cjs/src/${name}/index.js";\n`);
}

// They share one compact copy of each spec too. It is not the exported one, which users' tools may change in place.
const withoutSamples = (key, value) => (key === "x-codeSamples" ? undefined : value);
for (const name of ["openapi.json", "sandbox-openapi.json"]) {
  edit(`dist/generated/${name}`, (text) => JSON.stringify(JSON.parse(text), withoutSamples));
  rmSync(`dist/cjs/generated/${name}`);
}
edit("dist/cjs/src/spec/published.js", (code) => code.replaceAll("../../generated/", "../../../generated/"));

mkdirSync(".cache", { recursive: true });
writeFileSync(STAMP, stamp);
