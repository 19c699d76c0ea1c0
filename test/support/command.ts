// Runs container-security as a user would.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { BUNDLES } from "./bundle-programs.js";
import { bundleOf, runCommand, runProgram } from "./process.js";
import { CREDENTIALS, serverClient } from "./stub.js";

export const CLI = "src/commands/cli.ts";

export const command = (env, ...args) => runProgram(CLI, args, env);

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
