import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
}

/** Runs a program to its end and gives its stdout. A failure throws with all that it printed. */
export function run(command: string, args: string[], { cwd = ROOT, env }: RunOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
    let stdout = "";
    let stderr = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
    child.on("error", (cause) => reject(new Error(`Cannot run ${command}. Is it installed and on PATH?`, { cause })));
    child.on("close", (status) => {
      if (status === 0) resolve(stdout);
      else reject(new Error(`${command} ${args.join(" ")} exited with ${status}\n${stdout}${stderr}`));
    });
  });
}

export function redocly(...args: string[]): Promise<string> {
  return run(process.execPath, [join(ROOT, "node_modules/@redocly/cli/bin/cli.js"), ...args], {
    env: { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" },
  });
}

export async function inTemporaryDirectory<Result>(work: (directory: string) => Promise<Result>): Promise<Result> {
  const directory = await mkdtemp(join(tmpdir(), "container-security-"));
  try {
    return await work(directory);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

/** The path of a command of one of the project's packages. */
export const bin = (name: string): string => join(ROOT, "node_modules/.bin", name);
