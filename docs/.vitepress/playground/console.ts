// The console that a program sees. Every method that prints in Node prints here too.
import { formatAll, formatTable } from "./format.js";

/** It takes a function, so that output past the limit costs nothing to format. */
type Print = (kind: "log" | "error", render: () => string, isTable?: boolean) => void;

export function consoleFor(print: Print): Partial<Console> {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let depth = 0;

  const indented = (values: unknown[]): string => formatAll(values).replace(/^/gm, "  ".repeat(depth));
  const log = (...values: unknown[]): void => print("log", () => indented(values));
  const error = (...values: unknown[]): void => print("error", () => indented(values));

  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    depth++;
  }

  function timeLog(label = "default", ...values: unknown[]): void {
    const start = timers.get(label);
    if (start === undefined) error(`There is no timer named "${label}".`);
    else log("%s: %s ms", label, (performance.now() - start).toFixed(1), ...values);
  }

  return {
    log,
    info: log,
    debug: log,
    dir: (value: unknown) => log(value),
    dirxml: log,
    trace: (...values: unknown[]) => error(`Trace: ${formatAll(values)}`),
    warn: error,
    error,
    table: (data: unknown, columns?: string[]) => print("log", () => formatTable(data, columns), true),
    assert(holds?: boolean, ...values: unknown[]) {
      if (!holds) error(values.length > 0 ? `Assertion failed: ${formatAll(values)}` : "Assertion failed");
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    group,
    groupCollapsed: group,
    groupEnd: () => void (depth = Math.max(0, depth - 1)),
    time: (label = "default") => void timers.set(label, performance.now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      timers.delete(label);
    },
  };
}
