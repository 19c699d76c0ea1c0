// The CI jobs of docs/ci-gate.md: actionlint reads GitHub's, each script runs on the sandbox, and the SARIF is validated.
import { createSandbox, type NewImage } from "container-security-client/sandbox";
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { chmod, copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { parse } from "yaml";
import { pack } from "../lib/install.js";
import { inTemporaryDirectory, ROOT, run } from "../lib/run.js";
import { tool } from "../lib/tools.js";

type Variables = Record<string, string>;

interface Workflow {
  env: Variables;
  jobs: { image: { steps: { run?: string }[] } };
}

interface GitLabJob {
  variables: Variables;
  script: string[];
  artifacts: { reports: { junit: string } };
}

const [CLEAN, VULNERABLE] = ["c1".repeat(32), "ba".repeat(32)];
const AWKWARD_NAME = "lib{0}[x](y)<b>|&";

const sandbox = createSandbox({ images: 0 });
const base = { name: "base", version: "1" };
const flaws: Partial<NewImage> = {
  packages: [{ name: AWKWARD_NAME, version: "1", vulnerabilities: [{ cve_id: "CVE-2099-1", severity: "High" }] }],
  detections: [{ name: "Coin Miner", severity: "Critical" }],
};
for (const architecture of ["amd64", "arm64"]) {
  const image = { repository: "team/app", architecture, packages: [base] };
  sandbox.addImage({ ...image, tag: "clean", index_digest: CLEAN });
  sandbox.addImage({ ...image, tag: "vulnerable", index_digest: VULNERABLE, ...(architecture === "arm64" && flaws) });
}
const server = await sandbox.listen();

/** Runs a job's script as its runner does, and gives its exit code. */
async function exitCodeOf(script: string, cwd: string, variables: Variables): Promise<number> {
  const env = {
    FALCON_BASE_URL: server.url,
    FALCON_CLOUD: "",
    FALCON_CLIENT_ID: sandbox.clientOptions.clientId,
    FALCON_CLIENT_SECRET: sandbox.clientOptions.clientSecret,
    npm_config_prefix: join(cwd, "global"),
    npm_config_prefer_offline: "true",
    PATH: join(cwd, "global/bin") + delimiter + process.env.PATH,
    ...variables,
  };
  return Number(await run("bash", ["-c", 'bash -ec "$0" >&2; echo $?', script], { cwd, env }));
}

/** The validator exits with 0 whatever it finds. */
async function errorsInSarif(file: string): Promise<string[]> {
  const validator = await tool("@microsoft/sarif-multitool-linux/Sarif.Multitool");
  await chmod(validator, 0o755);
  const env = { DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };
  const output = await run(validator, ["validate", file, "--rule-kind", "Sarif", "Gh"], { env });
  assert.match(output, /Done\. 1 files scanned/);
  return output.match(/^.*\berror \w+.*$/gm) ?? [];
}

async function checkGitHub(yaml: string, cwd: string): Promise<void> {
  const [workflow, sarif, summary] = [join(cwd, "image.yml"), join(cwd, "gate.sarif"), join(cwd, "summary.md")];
  await writeFile(workflow, yaml);
  await run("actionlint", [workflow]);

  const { env, jobs } = parse(yaml) as Workflow;
  const script = jobs.image.steps.flatMap((step) => step.run ?? []).join("\n");
  const gate = (digest: string, others = {}): Promise<number> =>
    exitCodeOf(script, cwd, { ...env, DIGEST: `sha256:${digest}`, GITHUB_STEP_SUMMARY: summary, ...others });

  assert.equal(await gate(CLEAN), 0);
  assert.deepEqual(await errorsInSarif(sarif), []);
  assert.equal(await gate(VULNERABLE), 1);
  assert.match(await readFile(summary, "utf8"), /FAILED: 2 findings/);
  assert.deepEqual(await errorsInSarif(sarif), []);

  // A result with no place breaks one of GitHub's rules, which shows that the validator is looking.
  const text = await readFile(sarif, "utf8");
  await writeFile(
    sarif,
    JSON.stringify(JSON.parse(text, (key, value: unknown) => (key === "locations" ? undefined : value))),
  );
  assert.match((await errorsInSarif(sarif)).join(), /error GH\d+: .*'locations'/);

  assert.equal(await gate(CLEAN, { FALCON_CLIENT_SECRET: "" }), 2);
  assert.equal(existsSync(sarif), false);
  assert.match(await readFile(summary, "utf8"), /## Passed.*## FAILED/s);
  console.log("GitHub: the workflow passes actionlint, its script judges the sandbox, and its SARIF is valid.");
}

async function checkGitLab(yaml: string, cwd: string): Promise<void> {
  const { variables, script, artifacts } = (parse(yaml) as { "check-image": GitLabJob })["check-image"];
  async function gate(digest: string): Promise<[exitCode: number, failures: number]> {
    await writeFile(join(cwd, "digest.txt"), `sha256:${digest}\n`);
    const exitCode = await exitCodeOf(script.join("\n"), cwd, variables);
    return [exitCode, (await readFile(join(cwd, artifacts.reports.junit), "utf8")).split("<failure").length - 1];
  }
  assert.deepEqual(await gate(CLEAN), [0, 0]);
  assert.deepEqual(await gate(VULNERABLE), [1, 2]);
  await writeFile(join(cwd, ".trivyignore"), "CVE-2099-1\nCoin Miner\n");
  assert.deepEqual(await gate(VULNERABLE), [0, 0]);
  console.log("GitLab: the job's script judges the sandbox, and writes its test report.");
}

await inTemporaryDirectory(async (cwd) => {
  const guide = await readFile(join(ROOT, "docs/ci-gate.md"), "utf8");
  const [gitHub = "", gitLab = ""] = [...guide.matchAll(/^```yaml\n(.*?)^```/gms)].map(([, yaml]) => yaml);
  await mkdir(join(cwd, "ci"));
  await copyFile(await pack(cwd), join(cwd, "ci/container-security-client.tgz"));
  await writeFile(join(cwd, ".trivyignore"), "");
  await checkGitHub(gitHub, cwd);
  await checkGitLab(gitLab, cwd);
}).finally(server.close);
