// For a job's summary or a comment on a pull request.
import type { Finding, Verdict } from "../../jobs/index.js";
import { visible } from "../formats/visible.js";
import * as say from "./wording.js";

/** GitHub drops a job summary of more than a megabyte. */
const MOST_ROWS = 500;

/** Only in code is text safe from becoming a link, a mention or HTML. */
function code(text: string): string {
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return text.trim() ? `${fence} ${visible(text).replace(/\\*\|/g, "\\|")} ${fence}` : "";
}

function table(title: string, headings: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [headings, headings.map(() => "---"), ...rows.slice(0, MOST_ROWS)].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  const rest =
    rows.length > MOST_ROWS ? [`There are ${rows.length - MOST_ROWS} more, which the other formats have.`] : [];
  return [`### ${title}`, lines.join("\n"), ...rest];
}

const cellsOf = (finding: Finding): string[] => [
  finding.severity ?? "",
  ...[say.titleOf(finding), say.imageName(finding)].map(code),
];

export function markdownReport(verdict: Verdict): string {
  const { images, findings, accepted, expired } = verdict;
  const [advice, line = ""] = say.howToAccept(verdict) ?? [];
  const blocks = [
    `## ${say.conclusionOf(verdict)}`,
    ...images.map(
      (image) =>
        `- ${code(say.imageName(image))}, with ${say.packageCount(image)}: **${image.verdict}**${image.unlisted ? ` ${code(say.unlistedOf(image, verdict))}` : ""}`,
    ),
    ...table(
      "Findings",
      ["Severity", "Finding", "Image", "Fix"],
      findings.map((finding) => [...cellsOf(finding), code(say.fixOf(finding))]),
    ),
    ...(advice ? [`${advice} ${code(line)}`] : []),
    ...table(
      "Accepted",
      ["Severity", "Finding", "Image", "Reason"],
      accepted.map((finding) => [...cellsOf(finding), code(say.reasonOf(finding))]),
    ),
    ...table(
      "Expired exceptions",
      ["Entry", "State"],
      expired.map((exception) => [code(exception.id), say.expiryOf(exception)]),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
