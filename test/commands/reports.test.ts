// Each report has every failing finding, and a name from the service stays text in it.
import { createMarkdownRenderer } from "vitepress";
import { describe, expect, test } from "vitest";
import { REPORTS } from "../../src/commands/reports/index.js";

const image = { registry: "r", repository: "app", tag: "1", image_digest: "d1", architecture: "amd64" };
const finding = {
  ...image,
  cve_id: "CVE-2099-1",
  severity: "High",
  cvss_score: 9.8,
  package: "lib",
  version: "1",
  fixes: [],
  description: "x".repeat(2000),
};
const verdictOf = (parts) => ({
  verdict: "failed",
  severity: "High",
  images: [{ ...image, verdict: "failed" }],
  findings: [finding],
  accepted: [],
  expired: [],
  unjudged: [],
  unused: [],
  ...parts,
});
const runOf = (verdict) => JSON.parse(REPORTS.sarif(verdict)).runs[0];

test("SARIF has a result for each failing finding, and a score that fits its severity", () => {
  const { results, tool } = runOf(
    verdictOf({
      findings: [finding, { ...finding, package: "other" }],
      accepted: [{ ...finding, cve_id: "CVE-2099-2" }],
    }),
  );
  expect(new Set(results.map((result) => result.partialFingerprints.primaryLocationLineHash)).size).toBe(2);
  expect(tool.driver.rules).toMatchObject([
    { id: "CVE-2099-1", fullDescription: { text: "x".repeat(1024) }, properties: { "security-severity": "8.9" } },
  ]);
});

test("a SARIF fingerprint stays the same in the next build", () => {
  const [before, after] = [finding, { ...finding, tag: "2", image_digest: "d2", version: "1-r1" }].map(
    (each) => runOf(verdictOf({ findings: [each] })).results[0],
  );
  expect(after.partialFingerprints).toEqual(before.partialFingerprints);
});

test("JUnit has a failure for each failing finding, and skips what is accepted", () => {
  const xml = REPORTS.junit(verdictOf({ accepted: [{ ...finding, cve_id: "CVE-2099-2", reason: "Fine" }] }));
  expect([xml.match(/<failure /g).length, xml.match(/<skipped message=".*Accepted: Fine"/g).length]).toEqual([1, 1]);
  expect(xml).toContain('tests="2" failures="1" errors="0" skipped="1"');
});

test("an image that fails by its record alone reads as a failure in every report", () => {
  const verdict = verdictOf({ findings: [], images: [{ ...image, verdict: "failed", unlisted: "HTTP 403" }] });
  for (const report of Object.values(REPORTS)) expect(report(verdict)).toContain("HTTP 403");
  expect([runOf(verdict).results.length, REPORTS.junit(verdict).includes('failures="1"')]).toEqual([1, true]);
});

const manyOf = (count) =>
  Array.from({ length: count }, (_, at) => ({ ...finding, cve_id: `CVE-2099-${at}`, description: "é" }));

test("Markdown fits into a comment, with the worst findings and a count of the rest", () => {
  const text = REPORTS.markdown(verdictOf({ findings: manyOf(2000), accepted: manyOf(2000) }));
  const shown = text.split("### Accepted")[0].match(/^\| High/gm).length;
  expect(Buffer.byteLength(text)).toSatisfy((bytes) => bytes > 55_000 && bytes <= 65_536);
  expect(text).toMatch(new RegExp(`CVE-2099-0 .*There are ${2000 - shown} more findings`, "s"));
});

test("SARIF keeps to GitHub's limit, and says how many are left out", () => {
  const { results } = runOf(verdictOf({ findings: manyOf(25_650) }));
  expect([results.length, results[0].message.text, results[1].ruleId]).toEqual([
    25_000,
    expect.stringContaining("651 more"),
    "CVE-2099-0",
  ]);
});

test("two tags of a repository are one result and one test, which name both", () => {
  const verdict = verdictOf({ findings: [finding, { ...finding, tag: "2", image_digest: "d2" }] });
  expect(runOf(verdict).results).toMatchObject([{ message: { text: expect.stringMatching(/app:1.*app:2/) } }]);
  expect(REPORTS.junit(verdict)).toMatch(/tests="1".*app:1.*app:2/s);
});

test("a test keeps its class and its name in the next build, and Jenkins has no dot of the image's to cut at", () => {
  const named = { ...finding, registry: "https://registry-1.docker.io (team)", repository: "app.js" };
  for (const each of [named, { ...named, tag: "sha-bbb", version: "2", severity: "Critical" }]) {
    expect(REPORTS.junit(verdictOf({ findings: [each] }))).toContain(
      'classname="container-security.registry-1_docker_io/app_js (amd64)" name="CVE-2099-1 in lib"',
    );
  }
  expect(REPORTS.text(verdictOf({ images: [{ ...named, verdict: "failed" }] }))).toMatch(
    /^Judged registry-1\.docker\.io\/app\.js:1 /,
  );
});

test("a rule has the fix for each of its packages, and a description on one line", () => {
  const findings = ["a", "b"].map((name) => ({
    ...finding,
    package: name,
    fixes: [`get ${name}2`],
    description: "One\r\ntwo",
  }));
  expect(runOf(verdictOf({ findings })).tool.driver.rules).toMatchObject([
    { help: { text: "Fix for a 1: get a2. Fix for b 1: get b2." }, fullDescription: { text: "One two" } },
  ]);
});

describe("awkward names", () => {
  const NAME = '::error::`` | \\| <img src=x> [a](http://b) {0} & "q" ]]> ##[x] ##vso[y]\n::stop\x1b[2J\uffff';
  const named = { ...image, repository: NAME, tag: NAME };
  const odd = { ...finding, ...named, cve_id: NAME, package: NAME, fixes: [NAME], description: NAME, reason: NAME };
  const verdict = verdictOf({
    images: [{ ...named, verdict: "failed" }],
    findings: [odd],
    accepted: [{ ...odd, package: "other" }],
    expired: [{ id: NAME, expires: new Date(0) }],
    unused: [{ id: NAME }],
    unjudged: [{ digest: "d9", reason: NAME }],
  });

  test.for(Object.keys(REPORTS))("put no control code into %s", (format) => {
    expect(REPORTS[format](verdict)).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test.for(Object.keys(REPORTS))("give a CI runner no command in %s", (format) => {
    expect(REPORTS[format](verdict)).not.toMatch(/^\s*::|##(vso)?\[/m);
  });

  test("are the same in JSON", () => {
    expect(JSON.parse(REPORTS.json(verdict)).findings).toEqual([odd]);
  });

  test("make no link, image or cell in Markdown", async () => {
    const html = (await createMarkdownRenderer(".", { languages: [] })).render(REPORTS.markdown(verdict));
    const outsideCode = html.replace(/<code>.*?<\/code>|<a class="header-anchor".*?<\/a>/g, "");
    expect([/<img|<a |error/.test(outsideCode), html.match(/<td/g).length]).toEqual([false, 10]);
  });

  test("make no tag in JUnit, and no link or placeholder in SARIF", () => {
    const xml = REPORTS.junit(verdict);
    expect(new Set(xml.match(/<[\w?]+/g))).toEqual(
      new Set(["<?xml", "<testsuites", "<testsuite", "<testcase", "<failure", "<error", "<skipped"]),
    );
    expect(xml).not.toMatch(/&(?!#\d+;)|\uffff/);
    expect(runOf(verdict).results[0].message.text).toContain(String.raw`\[a\](http://b) {{0}}`);
  });
});
