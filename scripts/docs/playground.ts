// The playground's two workers: one that runs a program, and one that knows its types.
import { join, relative } from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { ROOT } from "../lib/run.js";

const ENTRIES = {
  "container-security-client": "/dist/cjs/src/index.d.ts",
  "container-security-client/jobs": "/dist/cjs/src/jobs/index.d.ts",
  "container-security-client/sandbox": "/dist/cjs/src/sandbox/index.d.ts",
  "openapi-fetch": "/node_modules/openapi-fetch/dist/index.d.ts",
  "openapi-typescript-helpers": "/node_modules/openapi-typescript-helpers/dist/index.d.ts",
};

const optionsUnder = (root: string): ts.CompilerOptions => ({
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ["es2024", "esnext.array", "webworker", "webworker.iterable", "webworker.asynciterable"].map(
    (name) => `lib.${name}.d.ts`,
  ),
  types: [],
  paths: Object.fromEntries(Object.entries(ENTRIES).map(([name, path]) => [name, [root + path]])),
});

/** The built package's declarations, with all that they need, by their paths from the project's root. */
function declarations(): Record<string, string> {
  const root = ROOT.replace(/[\\/]$/, "");
  const program = ts.createProgram(
    Object.values(ENTRIES).map((path) => root + path),
    optionsUnder(root),
  );
  const pathOf = (file: string): string => `/${relative(ROOT, file).replaceAll("\\", "/")}`;
  return Object.fromEntries(program.getSourceFiles().map(({ fileName, text }) => [pathOf(fileName), text]));
}

/** It needs dist/ to be built. */
export async function buildPlayground(site: string): Promise<void> {
  const bundle = (entry: string, output: string, define = {}): Promise<unknown> =>
    build({
      entryPoints: [join(ROOT, "docs/.vitepress/playground", entry)],
      outfile: join(site, output),
      bundle: true,
      minify: true,
      keepNames: true,
      logLevel: "error",
      define,
    });
  await bundle("worker.ts", "playground-worker.js");
  await bundle("types-worker.ts", "playground-types.js", {
    FILES: JSON.stringify(declarations()),
    COMPILER_OPTIONS: JSON.stringify(optionsUnder("")),
  });
}
