// The command teaches itself, and its guides are true.
import { build } from "esbuild";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { OPERATIONS } from "../../src/commands/operations/catalogue.js";
import { main as doctor } from "../../src/commands/doctor/main.js";
import { SUBCOMMANDS } from "../../src/commands/main.js";
import { callProgram, command, inShell } from "../support/command.js";
import { temporaryFile } from "../support/service.js";

const lacks = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status !== 0;

const helpOf = async (...words) => (await command({}, ...words, "--help")).stdout;
const TASKS = SUBCOMMANDS.map(([name]) => name);

test("--help has the tasks on one screen, and the operations are one step away", async () => {
  const [help, operations] = [await helpOf(), (await command({}, "operations")).stdout];
  const lacking = (text, names) => names.filter((name) => !text.split(/\s+/).includes(name));
  expect(lacking(help, [...TASKS, "operations", "container-security-doctor", "container-security-sandbox"])).toEqual(
    [],
  );
  expect(
    lacking(
      operations,
      OPERATIONS.map(({ name }) => name),
    ),
  ).toEqual([]);
  expect(help.split("\n").length).toBeLessThanOrEqual(40);
  expect([(await command({}, "help")).stdout, (await command({}, "help", "gate")).stdout]).toEqual([
    help,
    await helpOf("gate"),
  ]);
});

test("an operation's help has its flags, scope, limits and filter values", async () => {
  const { stdout } = await command({}, "getcombinedimages", "-h");
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /--where.*svc-container-image:read.*10,000 records.*Low, Medium, High, Critical.*--sandbox/,
  );
  expect(await helpOf("extAggregateRulesByStatus")).toContain("container, image");
});

test("all help but the examples fits 80 columns", async () => {
  const helps = await Promise.all([
    helpOf(),
    ...[...TASKS, "operations", ...OPERATIONS.map(({ name }) => name)].map((name) => helpOf(name)),
  ]);
  const lines = [...helps, (await callProgram(doctor, ["-h"])).stdout].flatMap((help) =>
    help.split("Example:")[0].split("\n"),
  );
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test.for(TASKS)("the example of %s runs", async (name) => {
  const { status, stdout } = await inShell(
    `cd ${dirname(temporaryFile("out"))}\n${(await helpOf(name)).split("Example:")[1]}`,
  );
  expect([status, stdout.length > 0]).toEqual([name === "gate" ? 1 : 0, true]);
});

test("the list of subcommands starts without the client, the jobs, or a package that reads files", async () => {
  const entryPoints = ["src/commands/cli.ts"];
  const options = { bundle: true, write: false, metafile: true, outdir: "out", format: "esm", packages: "external" };
  const { inputs } = (await build({ entryPoints, platform: "node", ...options })).metafile;
  const loaded = new Set(entryPoints);
  for (const path of loaded) {
    for (const each of inputs[path]?.imports ?? []) if (each.kind === "import-statement") loaded.add(each.path);
  }
  expect([...loaded].filter((path) => !/^(node:|generated\/.*json|src\/(commands|spec)\/)/.test(path)).sort()).toEqual([
    "fastest-levenshtein",
    "src/client/util/formats.ts",
  ]);
});

test.for([
  ["listu", ["listUsers"]],
  ["gate --severity h", ["high"]],
  ["listUsers --f", ["--filter", "--format", "--fields"]],
  ["gate --severity=h", ["--severity=high"]],
  ["gate --severity = h", ["high"]],
  ["listUsers --where = status = ", ["active"]],
  ["listUsers --fields=ui", ["--fields=uid"]],
  ["AggregateImageCount --fields ", ["count"]],
  ["sync-users use", []],
  ["listUsers --where sta", ["status="]],
  ["listUsers --fields uid,last_n", ["uid,last_name"]],
  ["GetCombinedImages --where vulnerability_severity=c", ["vulnerability_severity=Critical"]],
  ["GetCombinedImages --where vulnerability_severity = c", ["Critical"]],
  ["GetCombinedImages --where multi_arch =", ["true", "false"]],
  ["GetCombinedImages --where tag = a --li", ["--limit"]],
])("%s is completed", async ([line, expected]) => {
  expect((await command({}, "__complete", ...line.split(" "))).stdout.split("\n").slice(0, -1)).toEqual(expected);
});

test("the script for bash completes", async () => {
  const script = `source <(container-security completion bash)
    COMP_WORDS=(container-security listUsers --where sta) COMP_CWORD=3; _container_security; echo "\${COMPREPLY[@]}"`;
  expect(await inShell(script)).toEqual({ status: 0, stdout: "status=\n", stderr: "" });
});

test.skipIf(lacks("zsh"))("the script for zsh completes, also without compinit", async () => {
  const script = `ZDOTDIR=${dirname(temporaryFile("out"))}; compadd() { print -- "$@" }; source <(container-security completion zsh)
    words=(container-security listUsers --where sta) CURRENT=4; _container_security`;
  expect(await inShell(script, {}, "zsh")).toEqual({
    status: 0,
    stdout: "-Q -U -S  -- status=\n-Q -U --\n",
    stderr: "",
  });
});

// `npm run check:docs` pastes those of the other guides too.
const blocks = [...readFileSync("docs/command.md", "utf8").matchAll(/^```sh\n(container-security .*?)^```/gms)];

test.skipIf(lacks("jq")).for(blocks)("a block of commands in the guide runs (%#)", async ([, script]) => {
  const { status, stderr } = await inShell(`set -eo pipefail; cd ${dirname(temporaryFile("out"))}\n${script}`);
  expect([status, stderr]).toEqual([0, ""]);
});
