import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DEMO_CREDENTIALS } from "../../src/sandbox/gateway/tokens.js";
import { ROOT, run } from "../lib/run.js";
import { using } from "../lib/service.js";
import { elapsedMs, type Finding, medians, megabytes, ms, startSandbox, workerPath } from "./measure.js";

const CLI = "dist/src/commands/cli.js";
const [FEW_ROWS, MANY_ROWS] = [25_000, 250_000];

/** Runs a program into a reader that pauses after each chunk. Gives the count of its lines, and its last chunk. */
async function readFrom(url: string, args: string[], pauseMs = 0): Promise<{ lines: number; last: string }> {
  const { clientId, clientSecret } = DEMO_CREDENTIALS;
  const env = { FALCON_BASE_URL: url, FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret };
  const child = spawn(process.execPath, args, { cwd: ROOT, env });
  const [exit, stderr] = [once(child, "exit"), text(child.stderr)];
  let [lines, last] = [0, ""];
  for await (const chunk of child.stdout) {
    last = String(chunk);
    lines += last.split("\n").length - 1;
    if (pauseMs > 0) await sleep(pauseMs);
  }
  assert.equal((await exit)[0], 0, await stderr);
  return { lines, last };
}

async function help(): Promise<Finding> {
  const start = (args: string[]) => () => elapsedMs(() => run(process.execPath, args));
  const { empty, command } = await medians(21, { empty: start(["--eval", "0"]), command: start([CLI, "--help"]) });
  const detail = `${ms(command)}, empty Node ${ms(empty)}`;
  return {
    subject: "Command: --help",
    detail,
    value: command / empty,
    unit: "times an empty start",
    target: { atMost: 3 },
  };
}

async function exportTime(): Promise<Finding> {
  const { script, command } = await using(startSandbox(["--images", "10000", "--latency", "50"]), (url) => {
    const time = (args: string[]) => () =>
      elapsedMs(async () => assert.equal((await readFrom(url, args)).lines, 10_000));
    return medians(5, {
      script: time([workerPath("print-images.js"), url]),
      command: time([CLI, "GetCombinedImages"]),
    });
  });
  return {
    subject: "Command: 10,000 images at 50 ms a request",
    detail: `${ms(command)}, a script on the library ${ms(script)}`,
    value: command / script,
    unit: "times the script's",
    target: { atMost: 1.25 },
  };
}

const STREAMING_FORMATS = ["jsonl", "json", "csv"];

const peaksAt = (rows: number): Promise<number[]> =>
  using(startSandbox(["--images", String(rows)]), async (url) => {
    const peaks: number[] = [];
    for (const format of STREAMING_FORMATS) {
      const measured = ["--import", pathToFileURL(workerPath("report-memory.js")).href];
      const { lines, last } = await readFrom(url, [...measured, CLI, "GetCombinedImages", "--format", format], 5);
      assert.ok(lines >= rows);
      peaks.push(Number(/peak bytes: (\d+)/.exec(last)?.[1]));
    }
    return peaks;
  });

async function memory(): Promise<Finding[]> {
  const [few, many] = [await peaksAt(FEW_ROWS), await peaksAt(MANY_ROWS)];
  return STREAMING_FORMATS.map((format, index) => {
    const [small = NaN, large = NaN] = [few[index], many[index]];
    return {
      subject: `Command: peak memory as ${format} into a slow reader, 250,000 images against 25,000`,
      detail: `${megabytes(large)} against ${megabytes(small)}`,
      value: large / small,
      unit: "times",
      target: { atMost: 1.5 },
    };
  });
}

export const command = async (): Promise<Finding[]> => [await help(), await exportTime(), ...(await memory())];
