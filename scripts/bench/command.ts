import assert from "node:assert/strict";
import { run } from "../lib/run.js";
import { using } from "../lib/service.js";
import { elapsedMs, type Finding, medians, megabytes, ms, startSandbox, workerPath } from "./measure.js";
import { CLI, peakBytesOf, readFrom } from "./programs.js";

const [FEW_ROWS, MANY_ROWS] = [25_000, 250_000];

async function help(): Promise<Finding[]> {
  const start = (args: string[]) => () => elapsedMs(() => run(process.execPath, args));
  const { empty, ...helps } = await medians(21, {
    empty: start(["--eval", "0"]),
    "--help": start([CLI, "--help"]),
    "gate --help": start([CLI, "gate", "--help"]),
  });
  return Object.entries(helps).map(([words, time]) => ({
    subject: `Command: ${words}`,
    detail: `${ms(time)}, empty Node ${ms(empty)}`,
    value: time / empty,
    unit: "times an empty start",
    // A subcommand loads the client, even for its help.
    target: { atMost: words === "--help" ? 2 : 3.5 },
  }));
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

/** One peak depends on when the garbage collector ran, so this takes the middle one of three. */
const peaksAt = (rows: number): Promise<Record<string, number>> =>
  using(startSandbox(["--images", String(rows)]), (url) => {
    const peakAs = (format: string) => () => peakBytesOf(url, ["GetCombinedImages", "--format", format], rows);
    return medians(3, Object.fromEntries(STREAMING_FORMATS.map((format) => [format, peakAs(format)])));
  });

async function memory(): Promise<Finding[]> {
  const [few, many] = [await peaksAt(FEW_ROWS), await peaksAt(MANY_ROWS)];
  return STREAMING_FORMATS.map((format) => {
    const [small = NaN, large = NaN] = [few[format], many[format]];
    return {
      subject: `Command: peak memory as ${format} into a slow reader, 250,000 images against 25,000`,
      detail: `${megabytes(large)} against ${megabytes(small)}`,
      value: large / small,
      unit: "times",
      target: { atMost: 1.5 },
    };
  });
}

export const command = async (): Promise<Finding[]> => [...(await help()), await exportTime(), ...(await memory())];
