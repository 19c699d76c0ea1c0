import { execFile, spawn } from "node:child_process";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";
import { BUNDLES } from "./bundle-programs.js";

export const cleanEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("FALCON_")),
);

/** The JavaScript of one of the project's programs. */
export const bundleOf = (source) => resolve(BUNDLES, source.replace(/\.ts$/, ".js"));

/** Runs a command to its end. The timeout turns a process that hangs into a failure. */
export function runCommand(command, args, env = {}) {
  const options = { env: { ...cleanEnvironment, ...env }, timeout: 40_000, maxBuffer: 1e8 };
  return new Promise((done) => {
    execFile(command, args, options, (error, stdout, stderr) =>
      done({ status: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
    );
  });
}

export const runProgram = (source, args, env) => runCommand(process.execPath, [bundleOf(source), ...args], env);

/** Starts a program, which ends with the test at the latest. */
export function startProgram(source, args, env = {}) {
  const child = spawn(process.execPath, [bundleOf(source), ...args], { env: { ...cleanEnvironment, ...env } });
  onTestFinished(() => void child.kill());
  return child;
}
