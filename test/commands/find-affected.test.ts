import { expect, test } from "vitest";
import { readValues } from "../../src/commands/readers/advisory.js";
import { readText } from "../../src/commands/shell/text-file.js";
import { EXAMPLE_IMAGE } from "../../src/sandbox/world/fixtures.js";
import { command, commandOn, inShell } from "../support/command.js";
import { fileWith, jsonLines, service } from "../support/service.js";

const INCIDENT = `CVE-2099-1001\nCVE-2099-99999\nsha256:${EXAMPLE_IMAGE.digest}\n`;
const digestOf = (number) => String(number).padStart(64, "a");
const having = (...cves) =>
  cves.map((cve_id) => ({ name: cve_id, version: "1", vulnerabilities: [{ cve_id, severity: "Low" }] }));

test("it runs on the sandbox as it is", async () => {
  const { status, stderr } = await command({}, "find-affected", fileWith(INCIDENT), "--sandbox");
  expect([status, stderr.match(/No image has .*/g)]).toEqual([0, ["No image has CVE-2099-99999"]]);
});

test("thousands of values give each image once, in short URLs", async () => {
  const { sandbox, env } = await service();
  const cves = Array.from({ length: 2000 }, (_, index) => `CVE-2098-${1000 + index}`);
  const digests = Array.from({ length: 1000 }, (_, index) => digestOf(index));
  sandbox.addImage({
    repository: "a",
    image_digest: digests[999],
    packages: having(cves[0], cves[1999]),
    containers: 1,
  });
  sandbox.addImage({ repository: "b", packages: having(cves[0], "CVE-2000-1000") });
  sandbox.addImage({ repository: "c", packages: having("CVE-2000-1000"), containers: 1 });

  const { stdout, stderr } = await command(env, "find-affected", fileWith([...cves, ...digests].join("\n")));
  expect(jsonLines(stdout)).toMatchObject([
    { repository: "a", running: true, matches: [cves[0], cves[1999], digests[999]] },
    { repository: "b", running: false, matches: [cves[0]] },
  ]);
  expect(stderr.match(/(?<=No image has ).*/g)).toEqual([...cves.slice(1, -1), ...digests.slice(0, -1)]);
  const lengths = sandbox.requests.map(({ path, query }) => `${path}?${new URLSearchParams(query)}`.length);
  expect(Math.max(...lengths)).toBeLessThan(7000);
  expect(lengths.length).toBeLessThan(120);
});

test("a failed batch prints no image", async () => {
  const { sandbox, env } = await service({ images: 50 });
  sandbox.failNext("ReadCombinedImagesExport", { status: 403, skip: 1, times: 99 });
  expect(await command(env, "find-affected", fileWith(INCIDENT))).toMatchObject({ status: 2, stdout: "" });
});

test("a digest can be an image's ID or its index, and what was not searched is named beside the results", async () => {
  const { sandbox, env } = await service();
  sandbox.addImage({ repository: "a", image_id: digestOf(1) });
  sandbox.addImage({ repository: "b", index_digest: digestOf(2) });
  const { status, stdout, stderr } = await command(
    env,
    "find-affected",
    fileWith(`${digestOf(1)} ${digestOf(2)}\nGHSA-2c3f-4g5h-6j7m`),
  );
  expect([status, jsonLines(stdout).map(({ matches }) => matches)]).toEqual([2, [[digestOf(1)], [digestOf(2)]]]);
  expect(stderr).toBe(
    "NOT SEARCHED: GHSA-2c3f-4g5h-6j7m (line 2)\nValues searched: 2. Affected images: 2. Running: 0.\n",
  );
});

test("a file with no value is not a search that found nothing", async () => {
  expect((await command({}, "find-affected", fileWith("Nothing here"), "--sandbox")).status).toBe(2);
});

const [CVE, DIGEST, COMMIT] = ["CVE-2098-10001", digestOf(1), "0a1b2c3d4e".repeat(4)];

test.for([
  ["a CSV", `id,note\r\n"cve-2098-10001",bad\r\n${CVE},2098-01-05,9.8\r\n${CVE},443\r\n${DIGEST.toUpperCase()};x\r\n`],
  ["pasted text", `See CVE\u20112098\u201110001, and ${CVE}.\nMore prose, of CWE-79.\napp@sha256:${DIGEST}`],
  ["UTF-16", Buffer.from(`\ufeff${CVE}\n\n${DIGEST}`, "utf16le")],
  [
    "Markdown",
    `# Fixed DEBIAN-CVE\\-2098\\-10001 - 2098-01-05\n[${COMMIT}](https://example.com/commit/${COMMIT}) **${DIGEST}**`,
  ],
  [
    "JSON",
    JSON.stringify({ cveID: `a\n${CVE}`, notes: `https://example.com/c/?id=${COMMIT} ; x`, image: `a\n${DIGEST}` }),
  ],
  ["links", `https://example.com/cve/2098/${CVE}?image=sha256%3A${DIGEST} https://example.com/VMSA-2098-0028.html`],
  ["a coloured table", `│ \x1b[31m${CVE}\x1b[0m │ \x1b[1m${DIGEST}\x1b[0m │ 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01`],
  ["a registry of 12 digits", `${CVE} docker-pullable://123456789012.dkr.example.com/app@sha256:${DIGEST}`],
])("it finds the values in %s, and nothing else", async ([, content]) => {
  expect(readValues(await readText({}, fileWith(content)))).toEqual({ cves: [CVE], digests: [DIGEST], unsearched: [] });
});

test.for([
  `${CVE}/10002`,
  `${CVE}/2`,
  `${CVE}, 10002`,
  `${CVE},10002`,
  `${CVE} and 2098-10002`,
  `${CVE} through CVE-2098-10009`,
  `${CVE}..10009`,
  "CVE-2098-1",
  "CVE-2098-1000X",
  "CVE 2098",
  "CVE_2098_10002",
  "CVE\ufffd2098\ufffd10002",
  "GHSA-2c3f-4g5h-6j7m",
  "RHSA-2098:1234",
  "GO-2098-0123",
  "DSA-5555-1",
  `sha256:${DIGEST.slice(0, 8)}`,
  DIGEST.slice(0, 12),
  DIGEST.slice(1),
])("%s is named as not searched", (text) => {
  expect(readValues(`${CVE}\nSee ${text} too.`).unsearched).toContain(`${text} (line 2)`);
});

test("it has the formats of any list, and prints JSON lines at a terminal too", async () => {
  const run = async (...flags) =>
    (await commandOn({ columns: 80 }, "find-affected", fileWith(INCIDENT), "--sandbox", ...flags)).stdout;
  expect(jsonLines(await run())[0].matches).toContain("CVE-2099-1001");
  expect(await run("--format", "csv", "--fields", "matches")).toContain(`"CVE-2099-1001, ${EXAMPLE_IMAGE.digest}"\r\n`);
});

test("a reader that leaves at once is no failure, and no value is said to match nothing", async () => {
  const script = `set -o pipefail; container-security find-affected ${fileWith(INCIDENT)} --sandbox | head -0`;
  expect(await inShell(script)).toEqual({ status: 0, stdout: "", stderr: "" });
});
