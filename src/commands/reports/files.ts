// The files of --report. After a run that gives no verdict, none of them may be left to read as a pass.
import { appendFileSync, lstatSync, mkdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "../shell/errors.js";

export const FORMATS = ["text", "json", "markdown", "sarif", "junit"] as const;

export type ReportFormat = (typeof FORMATS)[number];

export interface ReportFile {
  format: ReportFormat;
  path: string;
}

const split = (text: string): [format: string, path: string] => [
  text.replace(/=.*/s, ""),
  text.replace(/^[^=]*=?/, ""),
];

export function readReportFiles(texts: string[], input: string | undefined): ReportFile[] {
  const paths = new Set(input ? [resolve(input)] : []);
  return texts.map(split).map(([name, path]) => {
    const format = FORMATS.find((each) => each === name.toLowerCase());
    if (!format || !path.trim())
      throw new UsageError(`--report must be FORMAT=FILE, with one of ${FORMATS.join(", ")}.`);
    if (paths.has(resolve(path)))
      throw new UsageError("Each --report needs a file of its own, which is not the --ignore-file.");
    paths.add(resolve(path));
    return { format, path };
  });
}

export function removeReport(path: string): void {
  // A device such as /dev/stdout holds nothing, and a link is not ours to remove.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  if (lstatSync(path).isFile()) rmSync(path);
  else if (!resolve(path).startsWith("/dev/")) truncateSync(path);
}

/** It reads the words by itself, so that it also works for a command line that is going to be refused. */
export function removeOldReports(args: string[]): void {
  const list = { type: "string", multiple: true } as const;
  const { values } = parseArgs({
    args,
    strict: false,
    options: { report: list, "ignore-file": list, ignore_file: list },
  });
  const textsOf = (name: string): string[] => [values[name]].flat().filter((value) => typeof value === "string");
  const inputs = [...textsOf("ignore-file"), ...textsOf("ignore_file")].map((path) => resolve(path));
  for (const [, path] of textsOf("report").map(split)) if (path && !inputs.includes(resolve(path))) removeReport(path);
}

export function writeReport(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  // Any old report is gone by now, and this keeps what /dev/stdout has been sent so far.
  appendFileSync(path, text);
}
