#!/usr/bin/env node
import { parseArgs } from "node:util";
import { readTarget, VARIABLES } from "../shell/environment.js";
import { UsageError } from "../shell/errors.js";
import { runDoctor } from "./doctor.js";
import { renderReport } from "./render.js";
import type { Report } from "./report.js";

/** Leaves time to revoke the token within a minute. */
const TIME_FOR_CHECKS_MS = 54_000;
const EXIT_CODES: Record<Report["outcome"], number> = { consistent: 0, contradicted: 1, inconclusive: 2 };

const HELP = `Usage: container-security-doctor [--json] [--sandbox]

Checks whether the spec and the client fit your tenant. It only reads, and its report holds none of your data.

  --json     Print the report as JSON
  --sandbox  Check the local sandbox, with no credentials
  --help     Show this text

It takes its settings from the environment:

${VARIABLES}

It exits with 0 if nothing contradicts the spec, 1 if something does, and 2 if it could check nothing.`;

function readFlags(): { json?: boolean; sandbox?: boolean; help?: boolean } {
  const toggle = { type: "boolean" } as const;
  try {
    return parseArgs({ options: { json: toggle, sandbox: toggle, help: { ...toggle, short: "h" } } }).values;
  } catch {
    // The parser's message would repeat the argument, which may be a secret.
    throw new UsageError("The only arguments are --json, --sandbox and --help. Credentials come from the environment.");
  }
}

function showProgress(stage: string, done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(`${done === 0 ? "\n" : "\r"}${stage}: ${done} of ${total}`);
  else if (done % 20 === 0 || done === total) console.error(`${stage}: ${done} of ${total}`);
}

async function main(): Promise<number> {
  const flags = readFlags();
  if (flags.help) {
    console.log(HELP);
    return 0;
  }
  const target = await readTarget(flags.sandbox ?? false);

  const stop = new AbortController();
  let isInterrupted = false;
  for (const name of ["SIGINT", "SIGTERM"]) {
    // npm passes Ctrl-C on, so it comes twice. The second must not end the process before the token is revoked.
    process.on(name, () => {
      isInterrupted = true;
      stop.abort();
    });
  }
  setTimeout(() => stop.abort(), TIME_FOR_CHECKS_MS).unref();

  process.stderr.write(`Logging in${flags.sandbox ? " to the local sandbox" : ""}${process.stderr.isTTY ? "" : "\n"}`);
  const report = await runDoctor(target, { signal: stop.signal, onProgress: showProgress });
  console.error();
  if (flags.json) console.log(JSON.stringify({ sandbox: flags.sandbox ?? false, ...report }, undefined, 2));
  else
    console.log(
      `${flags.sandbox ? "This report is about the local sandbox, not the service.\n\n" : ""}${renderReport(report)}`,
    );
  return isInterrupted ? EXIT_CODES.inconclusive : EXIT_CODES[report.outcome];
}

process.exitCode = await main().catch((error: unknown) => {
  // Any other message could quote a reply.
  const kind = error instanceof Error ? error.name : "error";
  console.error(
    error instanceof UsageError
      ? `${error.message}\n\n${VARIABLES}`
      : `The doctor stopped on an unexpected ${kind}. Please report this.`,
  );
  return EXIT_CODES.inconclusive;
});
