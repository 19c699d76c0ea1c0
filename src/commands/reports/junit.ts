// For GitLab's test report, and any other CI system that shows failed tests.
import type { Finding, Verdict } from "../../jobs/index.js";
import { groupBy } from "../../util/collections.js";
import { visible } from "../formats/visible.js";
import * as say from "./wording.js";

/** A CI system knows a test by its class and its name, so neither has a tag, a digest, a version or a severity. */
interface TestCase {
  classname: string;
  name: string;
  outcome?: "failure" | "error" | "skipped";
  message?: string;
}

/** XML has no way to write a control code, half a surrogate pair, U+FFFE or U+FFFF. */
const xml = (text: string): string =>
  visible(text)
    .replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Jenkins takes all before the last dot for a package. */
const classOf = (name: string): string => `container-security.${name.replaceAll(".", "_")}`;

const caseOf = (finding: Finding, outcome: TestCase["outcome"], detail: string): TestCase => ({
  classname: classOf(say.repositoryName(finding)),
  name: say.titleOf({ ...finding, version: null }),
  outcome,
  message: `${say.sentenceOf(finding)} ${detail}`,
});

/** Cases with one identity are one test, with the outcome of the first. */
function toElement(cases: [TestCase, ...TestCase[]]): string {
  const [{ classname, name, outcome, message = "" }] = cases;
  const start = `    <testcase classname="${xml(classname)}" name="${xml(name)}"`;
  const text = cases.flatMap((each) => (each.message ? xml(each.message) : [])).join("&#10;");
  return outcome
    ? `${start}>\n      <${outcome} message="${xml(message)}">${text}</${outcome}>\n    </testcase>`
    : `${start}/>`;
}

export function junitReport(verdict: Verdict): string {
  const { images, unjudged, findings, accepted } = verdict;
  const gateOf = (image: Verdict["images"][number]): TestCase => ({
    classname: classOf(say.repositoryName(image)),
    name: "The gate",
  });
  const cases: TestCase[] = [
    ...findings.map((finding) => caseOf(finding, "failure", `Fix: ${say.fixOf(finding)}`)),
    ...images
      .filter((image) => image.unlisted)
      .map((image): TestCase => ({
        ...gateOf(image),
        outcome: "failure",
        message: `${say.imageName(image)}: ${say.unlistedOf(image, verdict)}`,
      })),
    ...unjudged.map(({ digest, reason }): TestCase => ({
      classname: classOf("Not judged"),
      name: digest ? `sha256:${digest}` : "A platform",
      outcome: "error",
      message: reason,
    })),
    ...accepted.map((finding) => caseOf(finding, "skipped", `Accepted: ${say.reasonOf(finding)}`)),
    ...images.filter((image) => image.verdict === "passed").map(gateOf),
  ];
  const tests = [...groupBy(cases, ({ classname, name }) => `${classname}\n${name}`).values()];
  const countOf = (outcome: TestCase["outcome"]): number => tests.filter(([first]) => first.outcome === outcome).length;
  const counts = `tests="${tests.length}" failures="${countOf("failure")}" errors="${countOf("error")}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="container-security gate" ${counts} skipped="${countOf("skipped")}">
${tests.map(toElement).join("\n")}
  </testsuite>
</testsuites>
`;
}
