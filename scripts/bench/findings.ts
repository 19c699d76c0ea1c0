import { createClient } from "container-security-client";
import { judgeImages, listFindings } from "container-security-client/jobs";
import { createSandbox } from "container-security-client/sandbox";
import assert from "node:assert/strict";
import { using } from "../lib/service.js";
import { elapsedMs, type Finding, median, medians, megabytes, ms, runWorker, startSandbox } from "./measure.js";
import { CLI, operationsAskedOf, peakBytesOf, readFrom } from "./programs.js";

const IMAGES = 3000;

async function time(): Promise<Finding[]> {
  const { bare, findings, groups } = await using(
    startSandbox(["--images", String(IMAGES), "--latency", "50"]),
    (url) => {
      const run =
        (fewestLines: number, ...words: string[]) =>
        () =>
          elapsedMs(async () => assert.ok((await readFrom(url, [CLI, ...words])).lines > fewestLines));
      return medians(5, {
        bare: run(IMAGES, "ReadCombinedImagesExport", "--expand-vulnerabilities"),
        findings: run(IMAGES, "findings"),
        groups: run(10, "findings", "--group-by", "package"),
      });
    },
  );
  return [
    {
      subject: "The findings of 3,000 images at 50 ms a request",
      detail: `${ms(findings)}, the bare export ${ms(bare)}`,
      value: findings / bare,
      unit: "times the export's",
      target: { atMost: 1.3 },
    },
    {
      subject: "The same, grouped by package",
      detail: `${ms(groups)}, the list ${ms(findings)}`,
      value: groups / findings,
      unit: "times the list's",
      target: { atMost: 1.2 },
    },
  ];
}

async function summaries(): Promise<Finding[]> {
  const JOBS = ["groupFindings", "compareFindings"] as const;
  type Times = Record<(typeof JOBS)[number], { few: number[]; many: number[] }> & { rows: number };
  const times = await runWorker<Times>("summaries.js");
  return JOBS.map((job) => {
    const [few, many] = [median(times[job].few), median(times[job].many)];
    const detail = `${ms(many)} against ${ms(few)} for ${times.rows} findings`;
    return {
      subject: `${job}, ten times the rows`,
      detail,
      value: many / few,
      unit: "times as long",
      target: { atMost: 12 },
    };
  });
}

/** The job is given 100 digests at once, and then one at a time. */
async function manyDigests(): Promise<Finding[]> {
  const sandbox = createSandbox();
  const { url, close } = await sandbox.listen();
  const client = createClient({ ...sandbox.clientOptions, baseUrl: url, fetch: undefined });
  const images = await client.images.GetCombinedImages.paginate({}, { maxItems: 100 }).toArray();
  const all = images.flatMap(({ image_digest }) => image_digest ?? []);
  sandbox.setLatency(50);

  const results: Finding[] = [];
  for (const [name, job] of Object.entries({
    judgeImages: (digests: string[]) => judgeImages(client, { digests }),
    listFindings: (digests: string[]) => listFindings(client, { digests }).toArray(),
  })) {
    const { together } = await medians(3, { together: () => elapsedMs(() => job(all)) });
    const inTurn = await elapsedMs(async () => {
      for (const digest of all) await job([digest]);
    });
    results.push({
      subject: `${name}, 100 digests at 50 ms a request`,
      detail: `${ms(together)}, one after another ${ms(inTurn)}`,
      value: inTurn / together,
      unit: "times as quick",
      target: { atLeast: 5 },
    });
  }
  await close();
  return results;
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
      target: { atMost: 3 },
    };
  });

export const findings = async (): Promise<Finding[]> => [
  ...(await time()),
  ...(await summaries()),
  await memory(),
  await cleanGate(),
  ...(await manyDigests()),
];
