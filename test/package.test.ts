import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { expect, test } from "vitest";

async function sourcesOf(entryPoint) {
  const { metafile } = await build({
    entryPoints: [entryPoint],
    bundle: true,
    write: false,
    metafile: true,
    platform: "neutral",
    external: ["node:*"],
    format: "esm",
  });
  const owners = Object.keys(metafile.inputs).map((path) => /node_modules|^src\/\w+(?=\/)|^\w+/.exec(path)[0]);
  const externals = Object.values(metafile.inputs).flatMap(({ imports }) => imports.filter(({ external }) => external));
  const ours = Object.entries(metafile.inputs).filter(([path]) => !path.includes("node_modules"));
  const packages = ours.flatMap(([, { imports }]) => imports.filter(({ path }) => path.includes("node_modules")));
  return {
    owners: [...new Set(owners)].sort(),
    packages: [...new Set(packages.map(({ original }) => original))].sort(),
    usesNode: externals.some(({ path }) => path.startsWith("node:")),
  };
}

test("the client loads openapi-fetch, and nothing of the sandbox, the commands or Node", async () => {
  expect(await sourcesOf("src/index.ts")).toEqual({
    owners: ["generated", "node_modules", "src", "src/client"],
    packages: ["openapi-fetch"],
    usesNode: false,
  });
});

test("the jobs load only the client and a hash", async () => {
  expect(await sourcesOf("src/jobs/index.ts")).toEqual({
    owners: ["generated", "node_modules", "src", "src/client", "src/jobs", "src/util"],
    packages: ["js-sha256", "openapi-fetch"],
    usesNode: false,
  });
});

test("the sandbox loads no package, and nothing of Node", async () => {
  expect(await sourcesOf("src/sandbox/index.ts")).toEqual({
    owners: ["generated", "src/sandbox", "src/spec", "src/util"],
    packages: [],
    usesNode: false,
  });
});

test("no source files import each other in a circle, even for types", () => {
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
      .map(({ fileName }) => join(dirname(file), fileName.replace(/js$/, "ts")));
  const finished = new Set();
  function visit(file, chain) {
    expect(chain, `${file} is imported in a circle`).not.toContain(file);
    if (finished.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...chain, file]);
    finished.add(file);
  }
  for (const name of readdirSync("src", { recursive: true })) if (name.endsWith(".ts")) visit(join("src", name), []);
  expect(finished.size).toBeGreaterThan(100);
});
