import { execFile } from "node:child_process";

const cleanEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("FALCON_")),
);

/** Runs Node with TypeScript support. The timeout turns a process that hangs into a failure. */
export function runNode(args, env = {}) {
  const options = { env: { ...cleanEnvironment, ...env }, timeout: 40_000, maxBuffer: 1e8 };
  return new Promise((resolve) => {
    execFile(process.execPath, ["--import", "tsx", ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
    );
  });
}
