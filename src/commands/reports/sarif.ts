// SARIF 2.1.0, as GitHub's code scanning wants it. An accepted finding has no result, which closes its alert.
import { createHash } from "node:crypto";
import type { ReportingDescriptor, Result } from "sarif";
import type { Finding, JudgedImage, Verdict } from "../../jobs/index.js";
import { spec } from "../../spec/published.js";
import { visible } from "../formats/visible.js";
import * as say from "./wording.js";

const LONGEST_DESCRIPTION = 1024;
const LONGEST_ID = 255;
const UNLISTED = "UnlistedFindings";

/** GitHub names an alert's severity by its score, so the score is kept within the range of the service's own word. */
const SCORES: Record<string, [least: number, most: number]> = { Critical: [9, 10], High: [7, 8.9], Medium: [4, 6.9] };

/** Each result must lie in a file of the repository, and this is where an image is mended. */
const LOCATION = {
  physicalLocation: {
    artifactLocation: { uri: "Dockerfile" },
    region: { startLine: 1, startColumn: 1, endLine: 1, endColumn: 1 },
  },
};

/** In a message, brackets make a link and braces a placeholder. */
const plain = (text: string): string =>
  visible(text)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");

function toRule(
  id: string,
  severity: string | null,
  score: number | null,
  description: string,
  help: string,
): ReportingDescriptor {
  const [least, most] = SCORES[severity ?? ""] ?? [0.1, 3.9];
  return {
    id,
    shortDescription: { text: plain(id).slice(0, LONGEST_DESCRIPTION) },
    fullDescription: { text: plain(description).slice(0, LONGEST_DESCRIPTION) },
    help: { text: plain(help) },
    properties: { tags: ["security"], "security-severity": Math.min(Math.max(score ?? least, least), most).toFixed(1) },
  };
}

/** The fingerprint leaves out the digest and the tag, so that an alert stays the same from one build to the next. */
function toResult(
  ruleId: string,
  { repository, architecture }: Finding | JudgedImage,
  where: string,
  text: string,
): Result {
  const fingerprint = createHash("sha256")
    .update(JSON.stringify([ruleId, repository, architecture, where]))
    .digest("hex");
  return {
    ruleId,
    level: "error",
    message: { text: plain(text) },
    locations: [LOCATION],
    partialFingerprints: { primaryLocationLineHash: fingerprint },
  };
}

export function sarifReport(verdict: Verdict): string {
  const rules = new Map<string, ReportingDescriptor>();
  const results: Result[] = [];
  for (const finding of verdict.findings) {
    const { severity, cvss_score, description } = finding;
    const id = visible(say.idOf(finding) || "UnnamedFinding").slice(0, LONGEST_ID);
    // The worst comes first, and stands for its rule.
    if (!rules.has(id))
      rules.set(id, toRule(id, severity, cvss_score, description ?? id, `Fix: ${say.fixOf(finding)}`));
    const text = `${severity}: ${say.titleOf(finding)}, in ${say.imageName(finding)}. Fix: ${say.fixOf(finding)}`;
    results.push(toResult(id, finding, say.packageOf(finding), text));
  }
  // With no result, a failure would read as a pass.
  for (const image of verdict.images.filter(({ unlisted }) => unlisted)) {
    rules.set(
      UNLISTED,
      toRule(UNLISTED, verdict.severity, null, "An image's findings could not be listed.", "Run the gate again."),
    );
    results.push(toResult(UNLISTED, image, "", `${say.imageName(image)}: ${say.unlistedOf(image, verdict)}`));
  }
  const driver = { name: "container-security", version: spec.info.version, rules: [...rules.values()] };
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, results }],
  };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}
