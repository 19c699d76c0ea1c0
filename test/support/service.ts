// A sandbox on a real port, for a test to fill, and the variables that lead a command to it.
import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export async function service(options, scopes) {
  const sandbox = createSandbox({ images: 0, users: 0, ...options });
  const { url, close } = await sandbox.listen();
  onTestFinished(close);
  const { clientId, clientSecret } = sandbox.addCredentials({ scopes });
  const env = { FALCON_BASE_URL: url, FALCON_CLIENT_ID: clientId, FALCON_CLIENT_SECRET: clientSecret };
  return { sandbox, env, client: createClient(sandbox.clientOptions) };
}

export function temporaryFile(name) {
  const directory = mkdtempSync(join(tmpdir(), "command-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return join(directory, name);
}

export function fileWith(content, name = "input.txt") {
  const path = temporaryFile(name);
  writeFileSync(path, content);
  return path;
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
