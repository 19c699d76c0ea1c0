// The command teaches itself, and its guides are true.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { complete } from "../../src/commands/completion.js";
import { gateHelp, mainHelp, operationHelp } from "../../src/commands/shell/help.js";
import { findOperation, OPERATIONS } from "../../src/commands/catalogue.js";
import { command, inShell } from "../support/command.js";
import { service, temporaryFile } from "../support/service.js";

const lacks = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status !== 0;

test("--help lists every operation, and names the other commands", async () => {
  const { status, stdout } = await command({}, "--help");
  const words = new Set(stdout.split(/\s+/));
  const names = [...OPERATIONS.map(({ name }) => name), "container-security-doctor", "container-security-sandbox"];
  expect([status, names.filter((name) => !words.has(name))]).toEqual([0, []]);
});

test("an operation's help has its flags, scope, limits and filter values", async () => {
  const { stdout } = await command({}, "getcombinedimages", "-h");
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /--where.*svc-container-image:read.*10,000 records.*Low, Medium, High, Critical.*--sandbox/,
  );
  expect(operationHelp(findOperation("extAggregateRulesByStatus"))).toContain("container, image");
});

test("all help but the examples fits 80 columns", () => {
  const lines = [mainHelp(), gateHelp(), ...OPERATIONS.map(operationHelp)].flatMap((help) =>
    help.split("Example:")[0].split("\n"),
  );
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test("the gate's example runs", async () => {
  expect((await inShell(gateHelp().split("Example:")[1])).stdout).toContain(
    "Judged registry.example.com/shop/checkout",
  );
});

test.for([
  ["listu", ["listUsers"]],
  ["gate --severity h", ["high"]],
  ["listUsers --f", ["--filter", "--format", "--fields"]],
  ["listUsers --where sta", ["status="]],
  ["listUsers --fields uid,last_n", ["uid,last_name"]],
  ["GetCombinedImages --where vulnerability_severity=c", ["vulnerability_severity=Critical"]],
  ["GetCombinedImages --where vulnerability_severity = c", ["Critical"]],
  ["GetCombinedImages --where multi_arch =", ["true", "false"]],
  ["GetCombinedImages --where tag = a --li", ["--limit"]],
])("%s is completed", ([line, expected]) => {
  expect(complete(line.split(" "))).toEqual(expected);
});

test("the script for bash completes", async () => {
  const script = `source <(container-security completion bash)
    COMP_WORDS=(container-security listUsers --where sta) COMP_CWORD=3; _container_security; echo "\${COMPREPLY[@]}"`;
  expect(await inShell(script)).toEqual({ status: 0, stdout: "status=\n", stderr: "" });
});

test.skipIf(lacks("zsh"))("the script for zsh completes", async () => {
  const script = `compdef() {}; compadd() { print -- "$@" }; source <(container-security completion zsh)
    words=(container-security listUsers --where sta) CURRENT=4; _container_security`;
  expect(await inShell(script, {}, "zsh")).toEqual({ status: 0, stdout: "-U -S  -- status=\n-U --\n", stderr: "" });
});

const blocks = ["README.md", "docs/command.md", "docs/ci-gate.md", "docs/other-languages.md"].flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```sh\n(.*?)^```/gms)]
    .map(([, script]) =>
      script.replaceAll("npm run -s container-security --", "container-security").replaceAll("npx --no -- ", ""),
    )
    .filter((script) => /^(source <\()?container-security /m.test(script) && !script.includes("npm "))
    .map((script) => [page, script]),
);

test.skipIf(lacks("jq")).for(blocks)("a block of commands in %s runs (%#)", async ([, script]) => {
  const { sandbox, env } = await service({ images: 120, users: 20 });
  const { image_digest } = sandbox.addImage({ repository: "app" });
  const variables = { ...env, IMAGE: "app", DIGEST: `sha256:${image_digest}`, CID: sandbox.customers[1].cid };
  const { status, stderr } = await inShell(
    `set -eo pipefail; cd ${dirname(temporaryFile("out"))}\n${script}`,
    variables,
  );
  expect([status, stderr]).toEqual([0, ""]);
});
