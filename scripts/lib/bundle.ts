import { build } from "esbuild";
import { ROOT } from "./run.js";

/** Bundles a module for a browser, from the sources and with no polyfill. An import of Node's would fail it. */
export async function bundleForBrowser(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}
