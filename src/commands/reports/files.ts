// The files of --report. After a run that gives no verdict, none of them may be left to read as a pass.
import { appendFileSync, lstatSync, mkdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "../shell/errors.js";
import type { Host } from "../shell/shell.js";
import { FORMATS, type ReportFormat } from "./index.js";

/** GitHub drops the whole summary of a step if it is larger. */
const LARGEST_SUMMARY_BYTES = 1024 * 1024;

interface ReportFile {
  format: ReportFormat;
  path: string;
  /** A step's summary is one file, which each of its commands adds to. */
  isShared: boolean;
}

function toReportFile(text: string, { GITHUB_STEP_SUMMARY: summary }: Host["env"]): ReportFile | undefined {
  const [, name = "", path = ""] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const format = FORMATS.find((each) => each === name.toLowerCase());
  const isShared = Boolean(summary) && resolve(path) === resolve(summary ?? "");
  return format && path.trim() ? { format, path, isShared } : undefined;
}

export function readReportFiles(texts: string[], input: string | undefined, env: Host["env"]): ReportFile[] {
  const paths = new Set(input ? [resolve(input)] : []);
  return texts.map((text) => {
    const file = toReportFile(text, env);
    if (!file) throw new UsageError(`--report must be FORMAT=FILE, with one of ${FORMATS.join(", ")}.`);
    if (paths.has(resolve(file.path)))
      throw new UsageError("Each --report needs a file of its own, which is not the --ignore-file.");
    paths.add(resolve(file.path));
    return file;
  });
}

export function removeReport({ path, isShared }: ReportFile): void {
  // A device such as /dev/stdout holds nothing, and a link is not ours to remove.
  if (isShared || !statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  if (lstatSync(path).isFile()) rmSync(path);
  else if (!resolve(path).startsWith("/dev/")) truncateSync(path);
}

/** It reads the words by itself, so that it also works for a command line that is going to be refused. */
export function removeOldReports(args: string[], env: Host["env"]): void {
  const list = { type: "string", multiple: true } as const;
  const { values } = parseArgs({
    args,
    strict: false,
    options: { report: list, "ignore-file": list, ignore_file: list },
  });
  const textsOf = (name: string): string[] => [values[name]].flat().filter((value) => typeof value === "string");
  const inputs = [...textsOf("ignore-file"), ...textsOf("ignore_file")].map((path) => resolve(path));
  for (const file of textsOf("report").flatMap((text) => toReportFile(text, env) ?? []))
    if (!inputs.includes(resolve(file.path))) removeReport(file);
}

/** `render` is told how many bytes it may take. In a summary that is half of what is free, so that later verdicts fit too. */
export function writeReport({ path, isShared }: ReportFile, render: (mostBytes: number) => string): void {
  mkdirSync(dirname(path), { recursive: true });
  const used = isShared ? (statSync(path, { throwIfNoEntry: false })?.size ?? 0) : 0;
  const text = render(isShared ? (LARGEST_SUMMARY_BYTES - used) / 2 : Infinity);
  // Any old report is gone by now, and this keeps what /dev/stdout has been sent so far.
  appendFileSync(path, used > 0 ? `\n\n${text}` : text);
}
