// SARIF 2.1.0, as GitHub's code scanning wants it. An accepted finding has no result, which closes its alert.
import { createHash } from "node:crypto";
import type { ReportingDescriptor, Result } from "sarif";
import type { Finding, Verdict } from "../../jobs/index.js";
import { spec } from "../../spec/published.js";
import { groupBy } from "../../util/collections.js";
import { visible } from "../formats/visible.js";
import * as say from "./wording.js";

/** GitHub refuses a run with more. */
const MOST_RESULTS = 25_000;
const LONGEST_DESCRIPTION = 1024;
const LONGEST_TEXT = 4000;
const LONGEST_ID = 255;

/** GitHub names an alert's severity by its score, so the score is kept within the range of the service's own word. */
const SCORES: Record<string, [least: number, most: number]> = { Critical: [9, 10], High: [7, 8.9], Medium: [4, 6.9] };

/** Each result must lie in a file of the repository, and this is where an image is mended. */
const LOCATION = {
  physicalLocation: {
    artifactLocation: { uri: "Dockerfile" },
    region: { startLine: 1, startColumn: 1, endLine: 1, endColumn: 1 },
  },
};

/** One thing to report. Those with the same rule and place are one result. */
interface Alert extends Pick<Finding, "severity" | "cvss_score"> {
  ruleId: string;
  /** It has no digest, tag or version, so that an alert stays the same from one build to the next. */
  place: unknown[];
  description: string;
  text: string;
  help: string;
}

type Alerts = [Alert, ...Alert[]];

/** In a message, brackets make a link and braces a placeholder. */
const plain = (text: string, most: number): string =>
  visible(say.shortened(text.replace(/\s+/g, " "), most))
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");

const joined = (texts: string[]): string => plain([...new Set(texts)].join(" "), LONGEST_TEXT);

/** The worst alert comes first, and stands for its rule. */
function toRule(alerts: Alerts): ReportingDescriptor {
  const [{ ruleId: id, severity, cvss_score, description }] = alerts;
  const [least, most] = SCORES[severity ?? ""] ?? [0.1, 3.9];
  const score = Math.min(Math.max(cvss_score ?? least, least), most);
  return {
    id,
    shortDescription: { text: plain(id, Infinity).slice(0, LONGEST_DESCRIPTION) },
    fullDescription: { text: plain(description, Infinity).slice(0, LONGEST_DESCRIPTION) },
    help: { text: joined(alerts.map(({ help }) => help)) },
    properties: { tags: ["security"], "security-severity": score.toFixed(1) },
  };
}

const toResult = ([identity, alerts]: [string, Alerts]): Result => ({
  ruleId: alerts[0].ruleId,
  level: "error",
  message: { text: joined(alerts.map(({ text }) => text)) },
  locations: [LOCATION],
  partialFingerprints: { primaryLocationLineHash: createHash("sha256").update(identity).digest("hex") },
});

function alertOf(finding: Finding): Alert {
  const { repository, architecture, severity, cvss_score, description } = finding;
  const ruleId = visible(say.idOf(finding) || "UnnamedFinding").slice(0, LONGEST_ID);
  const fix = say.fixOf(finding).replace(/\.?$/, ".");
  return {
    ruleId,
    place: [repository, architecture, finding.package ?? ""],
    severity,
    cvss_score,
    description: description ?? ruleId,
    text: `${say.sentenceOf(finding)} Fix: ${fix}`,
    help: `Fix${finding.package ? ` for ${say.packageOf(finding)}` : ""}: ${fix}`,
  };
}

/** What the report lacks gets a result too, since with none it would read as a pass. */
const gapOf = ({ severity }: Verdict, ruleId: string, place: unknown[], text: string): Alert => ({
  ruleId,
  place,
  severity,
  cvss_score: null,
  description: "This report does not have every finding.",
  text,
  help: "The gate's own output says more.",
});

export function sarifReport(verdict: Verdict): string {
  const identityOf = ({ ruleId, place }: Alert): string => JSON.stringify([ruleId, ...place]);
  const alerts = [
    ...verdict.images
      .filter(({ unlisted }) => unlisted)
      .map((image) =>
        gapOf(
          verdict,
          "UnlistedFindings",
          [image.repository, image.architecture, ""],
          `${say.imageName(image)}: ${say.unlistedOf(image, verdict)}`,
        ),
      ),
    ...verdict.unjudged.map(({ digest, reason }) => gapOf(verdict, "UnjudgedImage", [digest], reason)),
    ...verdict.findings.map(alertOf),
  ];
  const results = [...groupBy(alerts, identityOf)];
  if (results.length > MOST_RESULTS) {
    const rest = results.splice(MOST_RESULTS - 1).length;
    const text = `There are ${rest} more results, none worse than these, but GitHub takes only ${MOST_RESULTS}. The JSON report has them all.`;
    const omitted = gapOf(verdict, "OmittedFindings", [], text);
    results.unshift([identityOf(omitted), [omitted]]);
  }

  const rules = [
    ...groupBy(
      results.flatMap(([, each]) => each),
      ({ ruleId }) => ruleId,
    ).values(),
  ].map(toRule);
  const driver = { name: "container-security", version: spec.info.version, rules };
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, results: results.map(toResult) }],
  };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}
