// For GitLab's test report, and any other CI system that shows failed tests.
import type { Finding, Verdict } from "../../jobs/index.js";
import { visible } from "../formats/visible.js";
import * as say from "./wording.js";

/** XML has no way to write a control code, half a surrogate pair, U+FFFE or U+FFFF. */
const xml = (text: string): string =>
  visible(text)
    .replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

function testCase(image: string, name: string, outcome?: "failure" | "skipped", message = ""): string {
  const start = `    <testcase classname="${xml(image)}" name="${xml(name)}"`;
  return outcome
    ? `${start}>\n      <${outcome} message="${xml(message)}">${xml(message)}</${outcome}>\n    </testcase>`
    : `${start}/>`;
}

const caseOf = (finding: Finding, outcome: "failure" | "skipped", message: string): string =>
  testCase(say.imageName(finding), `${finding.severity}: ${say.titleOf(finding)}`, outcome, message);

export function junitReport(verdict: Verdict): string {
  const { images, findings, accepted } = verdict;
  const unlisted = images.filter((image) => image.unlisted);
  const failures = [
    ...findings.map((finding) => caseOf(finding, "failure", `Fix: ${say.fixOf(finding)}`)),
    ...unlisted.map((image) => testCase(say.imageName(image), "The gate", "failure", say.unlistedOf(image, verdict))),
  ];
  const skipped = accepted.map((finding) => caseOf(finding, "skipped", `Accepted: ${say.reasonOf(finding)}`));
  const passes = images
    .filter((image) => image.verdict === "passed")
    .map((image) => testCase(say.imageName(image), "The gate"));
  const cases = [...failures, ...skipped, ...passes];
  const counts = `tests="${cases.length}" failures="${failures.length}" errors="0"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="container-security gate" ${counts} skipped="${skipped.length}">
${cases.join("\n")}
  </testsuite>
</testsuites>
`;
}
