// Usage: npm run bench [-- name ...]. It prints a Markdown table, and fails if a target is missed.
import { availableParallelism, cpus } from "node:os";
import { call, paging, requests } from "./calls.js";
import { children } from "./children.js";
import { command } from "./command.js";
import { findings } from "./findings.js";
import { imports, size } from "./footprint.js";
import type { Finding } from "./measure.js";
import { queue, rateLimit } from "./rate-limit.js";
import { scale, startup } from "./scale.js";

const BENCHMARKS = new Map(
  Object.entries({
    paging,
    requests,
    call,
    rateLimit,
    queue,
    size,
    imports,
    startup,
    scale,
    command,
    findings,
    children,
  }),
);

function report({ subject, detail, value, unit, target }: Finding): void {
  const isMet = "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
  const goal = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  console.log(`| ${subject} | ${value.toPrecision(3)} ${unit} | ${goal}${isMet ? "" : ": MISSED"} | ${detail} |`);
  if (!isMet) process.exitCode = 1;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
const chosen = names.map((name) => {
  const benchmark = BENCHMARKS.get(name);
  if (!benchmark) throw new Error(`There is no benchmark "${name}". Choose from ${[...BENCHMARKS.keys()].join(", ")}.`);
  return benchmark;
});

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log("| What | Result | Target | Figures |\n| --- | --- | --- | --- |");
for (const benchmark of chosen) (await benchmark()).forEach(report);
