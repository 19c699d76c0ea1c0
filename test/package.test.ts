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
  const owners = Object.keys(metafile.inputs).map((path) => /node_modules\/[^/]+|^src\/sandbox|^\w+/.exec(path)[0]);
  const externals = Object.values(metafile.inputs).flatMap(({ imports }) => imports.filter(({ external }) => external));
  return { owners: [...new Set(owners)].sort(), usesNode: externals.some(({ path }) => path.startsWith("node:")) };
}

test("the client loads openapi-fetch, and nothing of the sandbox or of Node", async () => {
  expect(await sourcesOf("src/index.ts")).toEqual({
    owners: ["generated", "node_modules/openapi-fetch", "src"],
    usesNode: false,
  });
});

test("the sandbox loads nothing of the client", async () => {
  expect(await sourcesOf("src/sandbox/index.ts")).toEqual({ owners: ["src/sandbox"], usesNode: true });
});
