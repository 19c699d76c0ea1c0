// The gate's flags, its file of exceptions and its exit status. test/jobs has its judgement.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { readExceptions } from "../../src/commands/readers/trivyignore.js";
import { FORMATS } from "../../src/commands/reports/index.js";
import { command, commandOn, inShell } from "../support/command.js";
import { fileWith, service, temporaryFile } from "../support/service.js";

const [BAD, CLEAN, INDEX, NEW] = ["ab", "cd", "ef", "01"].map((pair) => pair.repeat(32));
const VULNERABILITIES = [
  { cve_id: "CVE-2099-1", severity: "Critical", fixed_in: "2" },
  { cve_id: "CVE-2099-2", severity: "Critical" },
];

async function openGate() {
  const { sandbox, env } = await service();
  sandbox.addImage({
    repository: "app",
    tag: "v1",
    image_digest: BAD,
    packages: [{ name: "lib", version: "1", vulnerabilities: VULNERABILITIES }],
  });
  sandbox.addImage({
    repository: "ok",
    image_digest: CLEAN,
    index_digest: INDEX,
    packages: [{ name: "base", version: "1" }],
  });
  return { sandbox, env, gate: (...args) => command(env, "gate", ...args) };
}

test("the text says what failed, what fixes it, and how to accept it", async () => {
  const file = fileWith(
    "# Nothing calls it\nCVE-2099-2 exp:2999-01-01\nCVE-2099-1 exp:2020-01-01\nGHSA-2c3f-4g5h-6j7m\nCVE-2099-9",
  );
  expect(await (await openGate()).gate(`example.com/app:v1@sha256:${BAD}`, "--ignore-file", file)).toEqual({
    status: 1,
    stderr: "",
    stdout: `Judged registry.example.com/app:v1 (amd64), with 1 package: failed

Findings:
  Critical  CVE-2099-1 in lib 1
            Fix: upgrade to version 2

Accepted:
  Critical  CVE-2099-2 in lib 1
            Reason: Nothing calls it (until 2999-01-01)

Expired exceptions:
  CVE-2099-1 expired on 2020-01-01

These entries accepted nothing: GHSA-2c3f-4g5h-6j7m, CVE-2099-9

FAILED: 1 finding of severity critical or above, besides 1 accepted.
To accept a finding, add a line like this to ${file}:
  CVE-2099-1 exp:YYYY-MM-DD # Why it is acceptable
`,
  });
});

test.for([
  [[`bad@sha256:${BAD} clean@sha256:${CLEAN}`], 1, ""],
  [[`${CLEAN},${BAD}`], 1, ""],
  [[CLEAN, "--severity", "LOW"], 0, ""],
  [[INDEX, "--platform", "linux/amd64"], 0, ""],
  [[INDEX], 2, "has amd64. Name the platforms of an index, as in --platform"],
  [[CLEAN, "--platform", "linux/amd64,linux/arm64"], 2, "No image for linux/arm64 was judged"],
  [[NEW, CLEAN, "02".repeat(32)], 2, `${NEW} has not been assessed. sha256:0202`],
  [[NEW, "--wait", "0.1s"], 2, "The wait of 0.1 s ran out"],
  [[INDEX, "--platform", "linux/amd64,linux/arm64"], 2, "not been assessed for linux/arm64"],
  [[CLEAN, NEW], 2, "add --wait"],
  [[NEW, "--wait", "1"], 2, "The wait of 1 s ran out"],
  [["app:v1"], 2, "docker inspect"],
  [[`app:${BAD}`], 2, "docker inspect"],
  [[`${CLEAN} app@`], 2, "docker inspect"],
  [[","], 2, "at least one"],
  [[BAD, "--ignore-file", "no-such-file"], 2, "no-such-file"],
])("%j gives %i", async ([args, status, message]) => {
  expect(await (await openGate()).gate(...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

test("an exception and --ignore-unfixed pass it together", async () => {
  const { gate } = await openGate();
  const { status, stdout } = await gate(
    BAD,
    "--ignore-unfixed",
    "--ignore-file",
    fileWith("cve-2099-1\n"),
    "--format",
    "json",
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { verdict: "passed", findings: [], accepted: [{ reason: null }, { reason: "It has no fix." }] },
  ]);
});

test("while it waits, it says so each minute", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { sandbox, env } = await openGate();
  const lines = [];
  function writeError(line) {
    if (lines.push(line) > 1) return;
    setImmediate(() => vi.advanceTimersByTime(120_000));
    sandbox.addImage({ repository: "new", image_digest: NEW, packages: [{ name: "base", version: "1" }] });
  }
  expect((await commandOn({ env, writeError }, "gate", NEW, "--wait", "600")).status).toBe(0);
  expect(lines.map((line) => line.split(".")[0])).toEqual(["Waiting up to 600 s", "Still waiting", "Still waiting"]);
});

test("a reader that leaves does not hide the verdict", async () => {
  expect((await inShell(`set -o pipefail; container-security gate ${BAD} | true`, (await openGate()).env)).status).toBe(
    1,
  );
});

test.for([
  ["an image that is not assessed", [NEW]],
  ["a flag that is refused", [CLEAN, "--severity", "crit"]],
  ["no digest", []],
  ["another report that cannot be written", [CLEAN, "--report", "text=/dev/null/report"]],
])("after %s, no report is left, not even an older one", async ([, args]) => {
  const { gate } = await openGate();
  const path = temporaryFile("gate.json");
  await gate(CLEAN, "--report", `json=${path}`);
  await gate(CLEAN, "--report", `json=${path}`);
  expect(JSON.parse(readFileSync(path, "utf8")).verdict).toBe("passed");
  expect([(await gate(`--report=json=${path}`, ...args)).status, existsSync(path)]).toEqual([2, false]);
});

test.for(FORMATS)("a failure beside an image that is not assessed gives 1, and %s names both", async (format) => {
  const { status, stdout } = await (await openGate()).gate(NEW, BAD, "--format", format);
  expect([status, stdout.includes("CVE-2099-1"), stdout.includes(`sha256:${NEW} has not been assessed`)]).toEqual([
    1,
    true,
    true,
  ]);
});

test("a step's summary is added to, is never removed, and stays within its limit", async () => {
  const { env } = await openGate();
  const path = fileWith("Another command's text");
  const gate = (digest) =>
    command({ ...env, GITHUB_STEP_SUMMARY: path }, "gate", digest, "--report", `markdown=${path}`);
  for (const digest of [BAD, NEW, CLEAN]) await gate(digest);
  expect(readFileSync(path, "utf8")).toMatch(/^Another command's text\n\n## FAILED.*\n## Passed/s);
  writeFileSync(path, "x".repeat(2 ** 20 - 400));
  await gate(BAD);
  expect(readFileSync(path, "utf8")).toSatisfy(
    (text) => text.length <= 2 ** 20 && text.includes("## FAILED: 2 findings"),
  );
});

test("a file is not removed for a format that is misspelt", async () => {
  const path = fileWith("Keep");
  expect([(await (await openGate()).gate(BAD, "--report", `srif=${path}`)).status, existsSync(path)]).toEqual([
    2,
    true,
  ]);
});

test("a report never takes the place of the file of exceptions", async () => {
  const path = temporaryFile(".trivyignore");
  writeFileSync(path, "CVE-2099-1\n");
  const { status } = await (await openGate()).gate(BAD, "--ignore-file", path, "--report", `text=${path}`);
  expect([status, readFileSync(path, "utf8")]).toEqual([2, "CVE-2099-1\n"]);
});

test.for([
  ["CVE-2099-1", { id: "CVE-2099-1" }],
  ["  CVE-2099-1\texp:2030-03-01 \r\n", { expires: new Date("2030-03-01T00:00:00Z") }],
  ["CVE-2099-1 # Not used, exp:2030-03-01", { reason: "Not used,", expires: new Date("2030-03-01") }],
  ["CVE-2099-1#Not used", { id: "CVE-2099-1", reason: "Not used" }],
  ["CVE-2099-1 only in tests", { id: "CVE-2099-1", reason: "only in tests" }],
  ["# A title\n\n# Two lines\n# of reason\nCVE-2099-1", { reason: "Two lines of reason" }],
  ["# Old\n# CVE-2099-9\nCVE-2099-1", { reason: undefined }],
  ["# The regexp:a is safe\nAVD-DS-0002", { id: "AVD-DS-0002", expires: undefined, reason: "The regexp:a is safe" }],
  ["# CVE-2099-9 exp:2020-01-01 # fixed\nCVE-2099-1", { reason: undefined, expires: undefined }],
  ["# CVE-2099-1 is never reached\nCVE-2099-1", { reason: "CVE-2099-1 is never reached" }],
  ["# Temporary, exp:2020-01-01\nCVE-2099-1", { reason: "Temporary, exp:2020-01-01", expires: new Date("2020-01-01") }],
  ["# Temporary, exp:2020-01-01\nCVE-2099-1 exp:2030-03-01", { expires: new Date("2030-03-01") }],
  ["# Use exp:YYYY-MM-DD, as in CVE-2000-1 exp:2020-01-01\nCVE-2099-1", { expires: undefined }],
  ["CVE-2099-1 expat 2.5 is never loaded", { reason: "expat 2.5 is never loaded", expires: undefined }],
  ["CVE-2099-1 checked on 2020-01-01, like CVE-2099-2", { id: "CVE-2099-1", expires: undefined }],
  ["GHSA-2c3f-4g5h-6j7m is CVE-2099-2", { id: "GHSA-2c3f-4g5h-6j7m" }],
  ["Private key in layer exp:2030-03-01", { id: "Private key in layer" }],
])("the file %j is read", ([text, entry]) => {
  expect(readExceptions(text, "f")).toMatchObject([entry]);
});

test.for([
  ["\nCVE-2099-1 exp:2030-02-30", 'f, line 2: "exp:2030-02-30" is not a date'],
  ["CVE-2099-1 exp: 2030-03-01", "line 1"],
  ["CVE-2099-1 # exp:01/03/2030", "is not a date"],
  ["CVE-2099-1 expires=2030-03-01", "line 1: write an entry as"],
  ["CVE-2099-1 expires:2020-01-01", "write an entry as"],
  ["CVE-2099-1 unused, expires on March 1", "write an entry as"],
  ["# exp:2030-02-30\nCVE-2099-1", "above line 2"],
  ["CVE-2099-1 CVE-2099-2, GHSA-2c3f-4g5h-6j7m", "one CVE ID on a line"],
  ["CVE-2099-1, CVE-2099-2", "one CVE ID on a line"],
  ["CVE\u20112099\u20111", "plain hyphens"],
  ["vulnerabilities:\n  - id: CVE-2099-1\n    expired_at: 2020-01-01", "Trivy's YAML form"],
])("the file %j is refused", ([text, message]) => {
  expect(() => readExceptions(text, "f")).toThrow(message);
});

test("a comment is the reason of each entry below it, up to a blank line or the next comment", () => {
  const text = "# A\nCVE-2099-1\nCVE-2099-2 # Own\nCVE-2099-3\n# B\nCVE-2099-4\n\nCVE-2099-5";
  expect(readExceptions(text, "f").map(({ reason }) => reason)).toEqual(["A", "Own", "A", "B", undefined]);
});
