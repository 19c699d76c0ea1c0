import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "./run.js";

export const BUNDLE_CAP_BYTES = 40_000;

export const ONE_CALL = {
  ours: `import { createClient } from "container-security-client";
    console.log(await createClient({ region: "us-1", clientId: "a", clientSecret: "b" }).images.GetCombinedImages());`,
  vendor: `import { FalconClient } from "crowdstrike-falcon";
    console.log(await new FalconClient({ cloud: "us-1", clientId: "a", clientSecret: "b" }).containerImages.getCombinedImages());`,
};

/** Bundles a program against dist/, and never runs it. */
export async function bundledBytes(contents: string): Promise<number> {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    platform: "node",
    tsconfigRaw: {},
  } as const;
  const { outputFiles } = await build({ ...options, stdin: { contents, resolveDir: ROOT } });
  return gzipSync(outputFiles[0]?.contents ?? "").length;
}
