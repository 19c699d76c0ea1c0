import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT } from "./run.js";

export interface Service {
  url: string;
  /** Ends the process, and gives all that it printed. */
  stop: () => Promise<string>;
}

/** Starts a server in its own process, and waits until it prints that it is listening on a URL. */
export function startService(command: string, args: string[], cwd = ROOT): Promise<Service> {
  const child = spawn(command, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const kill = (): boolean => child.kill();
  process.once("exit", kill);
  let output = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output += text));

  return new Promise((resolve, reject) => {
    const closed = once(child, "close").finally(() => process.off("exit", kill));
    closed.then(() => reject(new Error(`${command} ${args.join(" ")} ended before it listened\n${output}`)), reject);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      const url = /listening on (http:\S+)\s/.exec(output)?.[1];
      if (url) resolve({ url, stop: () => (kill(), closed.then(() => output)) });
    });
  });
}

export async function using<Result>(
  starting: Promise<Service>,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const { url, stop } = await starting;
  try {
    return await work(url);
  } finally {
    await stop();
  }
}
