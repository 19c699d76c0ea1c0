// Runs a recipe as a user would, against a sandbox that the test has filled.
import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { runProgram } from "./process.js";

export const recipe = (name, env, ...args) => runProgram(`docs/examples/${name}.ts`, args, env);

export async function service(options, scopes) {
  const sandbox = createSandbox({ images: 0, users: 0, ...options });
  const { url, close } = await sandbox.listen();
  onTestFinished(close);
  const { clientId, clientSecret } = sandbox.addCredentials({ scopes });
  const env = { FALCON_BASE_URL: url, FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret };
  return { sandbox, env, client: createClient(sandbox.clientOptions) };
}

export function temporaryFile(name) {
  const directory = mkdtempSync(join(tmpdir(), "recipe-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return join(directory, name);
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
