// What a developer reads when a build fails: what failed, what fixes it, and how to accept it.
import type { Finding, Verdict } from "../../jobs/index.js";
import { visible } from "../formats/visible.js";
import * as say from "./wording.js";

const INDENT = " ".repeat("  Critical  ".length);

export function textReport(verdict: Verdict, setting: say.Setting = {}): string {
  const { images, unjudged, findings, accepted, expired, unused } = verdict;
  const isOneImage = new Set([...images, ...findings].map(({ image_digest }) => image_digest)).size === 1;
  const entry = (finding: Finding, detail: string): string[] => [
    `  ${finding.severity}`.padEnd(INDENT.length) + say.titleOf(finding),
    ...(isOneImage ? [] : [`${INDENT}Image: ${say.imageName(finding)}`]),
    INDENT + detail,
  ];
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ["", `${title}:`, ...lines] : []);
  const [advice, line] = say.howToAccept(verdict, setting) ?? [];

  const lines = [
    ...images.flatMap((image) => [
      `Judged ${say.imageName(image)}, with ${say.packageCount(image)}: ${image.verdict}`,
      ...(image.unlisted ? [`  ${say.unlistedOf(image, verdict)}`] : []),
    ]),
    ...section(
      "Not judged",
      unjudged.map(({ reason }) => `  ${reason}`),
    ),
    ...section(
      "Findings",
      findings.flatMap((finding) => entry(finding, `Fix: ${say.fixOf(finding)}`)),
    ),
    ...section(
      "Accepted",
      accepted.flatMap((finding) => entry(finding, `Reason: ${say.reasonOf(finding)}`)),
    ),
    ...section(
      "Expired exceptions",
      expired.map((exception) => `  ${exception.id} ${say.expiryOf(exception)}`),
    ),
    ...(unused.length > 0 ? ["", `${say.UNUSED} ${say.idsOf(unused)}`] : []),
    "",
    say.conclusionOf(verdict),
    ...(advice ? [advice, `  ${line}`] : []),
  ];
  return lines.map((each) => `${visible(each)}\n`).join("");
}
