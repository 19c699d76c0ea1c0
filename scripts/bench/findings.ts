import assert from "node:assert/strict";
import { using } from "../lib/service.js";
import { elapsedMs, type Finding, medians, megabytes, ms, startSandbox } from "./measure.js";
import { CLI, operationsAskedOf, peakBytesOf, readFrom } from "./programs.js";

const IMAGES = 3000;

async function time(): Promise<Finding> {
  const { bare, findings } = await using(startSandbox(["--images", String(IMAGES), "--latency", "50"]), (url) => {
    const run = (words: string[]) => () =>
      elapsedMs(async () => assert.ok((await readFrom(url, [CLI, ...words])).lines > IMAGES));
    return medians(5, {
      bare: run(["ReadCombinedImagesExport", "--expand-vulnerabilities"]),
      findings: run(["findings"]),
    });
  });
  return {
    subject: "The findings of 3,000 images at 50 ms a request",
    detail: `${ms(findings)}, the bare export ${ms(bare)}`,
    value: findings / bare,
    unit: "times the export's",
    target: { atMost: 1.3 },
  };
}

async function memory(): Promise<Finding> {
  const peakAt = (images: number): Promise<number> =>
    using(startSandbox(["--images", String(images), "--latency", "50"]), (url) =>
      peakBytesOf(url, ["findings"], images),
    );
  const [few, many] = [await peakAt(IMAGES), await peakAt(10 * IMAGES)];
  return {
    subject: "Peak memory for the findings of 30,000 images against 3,000",
    detail: `${megabytes(many)} against ${megabytes(few)}`,
    value: many / few,
    unit: "times",
    target: { atMost: 1.5 },
  };
}

const cleanGate = (): Promise<Finding> =>
  using(startSandbox(), async (url) => {
    const clean = ["--where", "repository=base/ubuntu", "--where", "tag=24.04", "--limit", "1"];
    const { last } = await readFrom(url, [CLI, "GetCombinedImages", ...clean]);
    const before = await operationsAskedOf(url);
    await readFrom(url, [CLI, "gate", (JSON.parse(last) as { image_digest: string }).image_digest]);
    const [, ...afterLogin] = (await operationsAskedOf(url)).slice(before.length);
    return {
      subject: "The gate, on a clean image",
      detail: afterLogin.join(", "),
      value: afterLogin.length,
      unit: "requests after the login",
      target: { atMost: 6 },
    };
  });

export const findings = async (): Promise<Finding[]> => [await time(), await memory(), await cleanGate()];
