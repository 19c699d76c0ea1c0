// Runs the commands: as functions where that will do, and as processes for signals, pipes, locks and kills.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { main } from "../../src/commands/main.js";
import { exitStatusOf } from "../../src/commands/shell/command.js";
import { Shell } from "../../src/commands/shell/shell.js";
import { BUNDLES } from "./bundle-programs.js";
import { bundleOf, runCommand } from "./process.js";
import { CREDENTIALS, serverClient } from "./stub.js";

export const CLI = "src/commands/cli.ts";

/** `input` is standard input, and the rest of `host` can make its output a terminal. */
export async function callProgram(program, words, { input = "", ...host } = {}) {
  const written = { stdout: "", stderr: "" };
  const shell = new Shell({
    env: {},
    readInput: async () => Buffer.from(input),
    writeOutput: async (text) => void (written.stdout += text),
    writeError: (text) => (written.stderr += text),
    isErrorTerminal: false,
    ...host,
  });
  return { status: await exitStatusOf(program, words, shell), ...written };
}

export const commandOn = (host, ...words) => callProgram(main, words, host);
export const command = (env, ...words) => commandOn({ env }, ...words);

/** Cuts a command line up, as far as tests and examples use the shell's quotes. */
export const wordsOf = (line) =>
  (line.replaceAll("\\\n", " ").match(/('[^']*'|"[^"]*"|\\.|[^\s'"\\])+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3"),
  );

/** Each process has its own, so that none runs a file that another is writing. */
const launcher = resolve(BUNDLES, `bin-${process.pid}/container-security`);
mkdirSync(dirname(launcher), { recursive: true });
writeFileSync(launcher, `#!/bin/sh\nexec "${process.execPath}" "${bundleOf(CLI)}" "$@"\n`, { mode: 0o755 });

/** Runs a script with the command on its PATH. */
export const inShell = (script, env, shell = "bash") =>
  runCommand(shell, ["-c", script], { ...env, PATH: `${dirname(launcher)}:${process.env.PATH}` });

/** A plain server, and the variables that lead to it. */
export async function stubService(answer) {
  const { baseUrl, calls, logins } = await serverClient(answer);
  const { clientId, clientSecret } = CREDENTIALS;
  return {
    calls,
    logins,
    env: { FALCON_BASE_URL: baseUrl, FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret },
  };
}
