import { build } from "esbuild";
import { expect, test } from "vitest";

async function sourcesOf(entryPoint) {
  const { metafile } = await build({
    entryPoints: [entryPoint],
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
  });
  const owners = Object.keys(metafile.inputs).map(
    (path) => /node_modules|^src\/(sandbox|spec|doctor)|^\w+/.exec(path)[0],
  );
  const externals = Object.values(metafile.inputs).flatMap(({ imports }) => imports.filter(({ external }) => external));
  const ours = Object.entries(metafile.inputs).filter(([path]) => !path.includes("node_modules"));
  const packages = ours.flatMap(([, { imports }]) => imports.filter(({ path }) => path.includes("node_modules")));
  return {
    owners: [...new Set(owners)].sort(),
    packages: [...new Set(packages.map(({ original }) => original))],
    usesNode: externals.some(({ path }) => path.startsWith("node:")),
  };
}

test("the client loads openapi-fetch, and nothing of the sandbox, the doctor or Node", async () => {
  expect(await sourcesOf("src/index.ts")).toEqual({
    owners: ["generated", "node_modules", "src"],
    packages: ["openapi-fetch"],
    usesNode: false,
  });
});

test("the sandbox loads no package, and nothing of Node", async () => {
  expect(await sourcesOf("src/sandbox/index.ts")).toEqual({
    owners: ["generated", "src", "src/sandbox", "src/spec"],
    packages: [],
    usesNode: false,
  });
});
