// Runs the command, or a script, against a sandbox on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DEMO_CREDENTIALS } from "../../src/sandbox/gateway/tokens.js";
import { ROOT } from "../lib/run.js";
import { workerPath } from "./measure.js";

export const CLI = "dist/src/commands/cli.js";

const preload = (name: string): string[] => ["--import", pathToFileURL(workerPath(name)).href];

/** With these flags, a Node process prints its peak resident memory, or its peak retained heap, on stderr as it ends. */
export const REPORT_MEMORY = preload("report-memory.js");
export const REPORT_HEAP = ["--expose-gc", ...preload("report-heap.js")];
export const peakBytesIn = (stderr: string): number =>
  Number(/peak bytes: (\d+)/.exec(stderr)?.[1] ?? assert.fail("The process did not report its memory."));

export const variablesFor = (url: string): Record<string, string> => ({
  FALCON_BASE_URL: url,
  FALCON_CLIENT_ID: DEMO_CREDENTIALS.clientId,
  FALCON_CLIENT_SECRET: DEMO_CREDENTIALS.clientSecret,
});

/** Runs Node into a reader that pauses after each chunk. Gives the count of its lines, its last chunk and its stderr. */
export async function readFrom(
  url: string,
  args: string[],
  pauseMs = 0,
): Promise<{ lines: number; last: string; stderr: string }> {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: variablesFor(url) });
  const [exit, stderr] = [once(child, "exit"), text(child.stderr)];
  let [lines, last] = [0, ""];
  for await (const chunk of child.stdout) {
    last = String(chunk);
    lines += last.split("\n").length - 1;
    if (pauseMs > 0) await sleep(pauseMs);
  }
  assert.equal((await exit)[0], 0, await stderr);
  return { lines, last, stderr: await stderr };
}

/** The command's peak memory, as it prints into a slow reader. */
export async function peakBytesOf(
  url: string,
  words: string[],
  fewestLines: number,
  report = REPORT_MEMORY,
): Promise<number> {
  const { lines, stderr } = await readFrom(url, [...report, CLI, ...words], 5);
  assert.ok(lines >= fewestLines, `${words.join(" ")} printed only ${lines} lines`);
  return peakBytesIn(stderr);
}

/** The operations that a sandbox has been asked for so far. */
export async function operationsAskedOf(url: string): Promise<string[]> {
  const requests = (await (await fetch(`${url}/_sandbox/requests`)).json()) as { operationId: string }[];
  return requests.map(({ operationId }) => operationId);
}
