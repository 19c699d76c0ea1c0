// Bundles the programs that tests start, once for a whole run. Starting each through tsx would take most of their time.
import { build } from "esbuild";
import { readdirSync, rmSync } from "node:fs";

export const BUNDLES = ".cache/test-programs";

export default async function bundlePrograms() {
  const commands = readdirSync("src/commands", { recursive: true }).filter((name) => name.endsWith("cli.ts"));
  rmSync(BUNDLES, { recursive: true, force: true });
  await build({
    entryPoints: [
      ...commands.map((name) => `src/commands/${name}`),
      "src/index.ts",
      "test/public-api/program.ts",
      "docs/examples/report.ts",
    ],
    outbase: ".",
    outdir: BUNDLES,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
}
