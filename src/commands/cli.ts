#!/usr/bin/env node
// container-security: every operation from a shell. What needs the client is loaded late, so that --help starts quickly.
import { spec } from "../spec/published.js";
import { UsageError } from "./shell/errors.js";
import { complete, completionScript } from "./completion.js";
import { GATE_FLAGS, readArguments } from "./shell/flags.js";
import { gateHelp, mainHelp, operationHelp } from "./shell/help.js";
import { findOperation } from "./catalogue.js";
import { FAILED, print, reportFailure } from "./shell/shell.js";

const asksForHelp = (words: string[]): boolean => words.includes("--help") || words.includes("-h");

/** The answer to a question about the command itself. */
function textFor(name: string, words: string[]): string | undefined {
  if (name === "__complete") return complete(words).join("\n");
  if (name === "--version") return spec.info.version;
  if (name === "completion") return completionScript(words);
  if (!asksForHelp([name, ...words])) return undefined;
  if (name.startsWith("-")) return mainHelp();
  return name === "gate" ? gateHelp() : operationHelp(findOperation(name));
}

async function main([name, ...words]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError("Name an operation. To list them, run: container-security --help");
  const text = textFor(name, words);
  if (text !== undefined) {
    await print(`${text}\n`);
    return 0;
  }
  if (name === "gate") return (await import("./gate.js")).gate(readArguments(words, GATE_FLAGS, "image"));
  const operation = findOperation(name);
  await (await import("./operation.js")).call(operation, words);
  return 0;
}

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => {
    reportFailure(new Error("Interrupted."));
    process.exit(FAILED);
  });
}

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  reportFailure(error);
  return FAILED;
});
