import { join } from "node:path";
import { run } from "../lib/run.js";
import { type Service, startService } from "../lib/service.js";

/** One line of the report. `value` is what the target is about, and `detail` has the figures behind it. */
export interface Finding {
  subject: string;
  detail: string;
  value: number;
  unit: string;
  target: { atLeast: number } | { atMost: number };
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs the contenders in turn, round after round, so that a change in the machine's load meets them all alike. */
export async function medians<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => Promise<number>>(contenders).map(([name, measure]) => ({
    name,
    measure,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { measure, values } of entries) values.push(await measure());
  }
  return Object.fromEntries(entries.map(({ name, values }) => [name, median(values)])) as Record<Name, number>;
}

export const workerPath = (name: string): string => join(import.meta.dirname, "workers", name);

/** Workers are plain JavaScript on the built package, so that no loader adds to their time or heap. */
export async function runWorker<Result>(name: string, ...args: string[]): Promise<Result> {
  return JSON.parse(await run(process.execPath, ["--expose-gc", workerPath(name), ...args])) as Result;
}

export const startSandbox = (flags: string[] = [], nodeFlags: string[] = []): Promise<Service> =>
  startService(process.execPath, [...nodeFlags, "dist/src/commands/sandbox/cli.js", "--port", "0", ...flags]);

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
