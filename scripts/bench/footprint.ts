import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";
import { BUNDLE_CAP_BYTES, bundledBytes, ONE_CALL } from "../lib/bundle-size.js";
import { installInto, pack } from "../lib/install.js";
import { inTemporaryDirectory, ROOT, run } from "../lib/run.js";
import { elapsedMs, type Finding, medians, megabytes, ms } from "./measure.js";

async function bytesUnder(directory: string): Promise<number> {
  const entries = await Promise.all(
    (await readdir(directory, { recursive: true })).map((path) => lstat(join(directory, path))),
  );
  return entries.filter((entry) => entry.isFile()).reduce((total, entry) => total + entry.size, 0);
}

export async function size(): Promise<Finding[]> {
  const installed = await inTemporaryDirectory(async (directory) => {
    await installInto(join(directory, "project"), await pack(directory));
    return bytesUnder(join(directory, "project/node_modules"));
  });
  return [
    {
      subject: "Bundle of a one-call program",
      detail: `vendor ${((await bundledBytes(ONE_CALL.vendor)) / 1000).toFixed(0)} kB`,
      value: (await bundledBytes(ONE_CALL.ours)) / 1000,
      unit: "kB",
      target: { atMost: BUNDLE_CAP_BYTES / 1000 },
    },
    {
      subject: "Installed, with dependencies",
      // The vendor's package has no dependencies.
      detail: `vendor ${megabytes(await bytesUnder(join(ROOT, "node_modules/crowdstrike-falcon")))}`,
      value: installed / 1e6,
      unit: "MB",
      target: { atMost: 9 },
    },
  ];
}

export async function imports(): Promise<Finding[]> {
  const start = (code: string) => () => elapsedMs(() => run(process.execPath, ["--input-type=module", "--eval", code]));
  const { empty, ours, vendor } = await medians(21, {
    empty: start("0"),
    ours: start('import "container-security-client"'),
    vendor: start('import "crowdstrike-falcon"'),
  });
  const detail = `${ms(ours - empty)}, vendor ${ms(vendor - empty)}`;
  const value = (vendor - empty) / (ours - empty);
  return [{ subject: "Import, above an empty start", detail, value, unit: "times as quick", target: { atLeast: 15 } }];
}
