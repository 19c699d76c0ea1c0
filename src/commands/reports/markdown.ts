// For a job's summary or a comment on a pull request.
import type { Finding, JudgedImage, Verdict } from "../../jobs/index.js";
import { visible } from "../formats/visible.js";
import * as say from "./wording.js";

/** The size of a comment. */
const MOST_BYTES = 65_536;
/** No more than this could fit. */
const MOST_ROWS = 1000;
const LONGEST_CELL = 500;

/** Only in code is text safe from becoming a link, a mention or HTML. */
function code(whole: string): string {
  const text = say.shortened(whole, LONGEST_CELL);
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return text.trim() ? `${fence} ${visible(text).replace(/\\*\|/g, "\\|")} ${fence}` : "";
}

const row = (...cells: string[]): string => `| ${cells.join(" | ")} |`;

const tableHead = (title: string, ...headings: string[]): string =>
  `### ${title}\n\n${row(...headings)}\n${row(...headings.map(() => "---"))}\n`;

const findingRow = (finding: Finding, detail: string): string =>
  row(finding.severity ?? "", ...[say.titleOf(finding), say.imageName(finding), detail].map(code));

function render(verdict: Verdict, setting: say.Setting, mostRows: number): string {
  function section<Item>(head: string, items: Item[], lineOf: (item: Item) => string, noun: string): string[] {
    const lines = items.slice(0, mostRows).map(lineOf);
    const rest = items.length - lines.length;
    return [
      ...(lines.length > 0 ? [head + lines.join("\n")] : []),
      ...(rest > 0 ? [`There are ${rest} more ${noun}, which the text and JSON formats have.`] : []),
    ];
  }
  const imageLine = (image: JudgedImage): string =>
    `- ${code(say.imageName(image))}, with ${say.packageCount(image)}: **${image.verdict}**${image.unlisted ? ` ${code(say.unlistedOf(image, verdict))}` : ""}`;

  const { images, unjudged, findings, accepted, expired, unused } = verdict;
  const failedFirst = images.toSorted((a, b) => Number(b.verdict === "failed") - Number(a.verdict === "failed"));
  const [advice, line = ""] = say.howToAccept(verdict, setting, code) ?? [];
  const blocks = [
    `## ${say.conclusionOf(verdict)}`,
    ...section("", failedFirst, imageLine, "images"),
    ...section("### Not judged\n\n", unjudged, ({ reason }) => `- ${code(reason)}`, "that could not be judged"),
    ...section(
      tableHead("Findings", "Severity", "Finding", "Image", "Fix"),
      findings,
      (each) => findingRow(each, say.fixOf(each)),
      "findings",
    ),
    ...(advice && mostRows > 0 ? [`${advice} ${code(line)}`] : []),
    ...section(
      tableHead("Accepted", "Severity", "Finding", "Image", "Reason"),
      accepted,
      (each) => findingRow(each, say.reasonOf(each)),
      "accepted findings",
    ),
    ...section(
      tableHead("Expired exceptions", "Entry", "State"),
      expired,
      (each) => row(code(each.id), say.expiryOf(each)),
      "expired exceptions",
    ),
    ...(unused.length > 0 && mostRows > 0 ? [`${say.UNUSED} ${code(say.idsOf(unused))}`] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** It has as many rows as fit. The worst come first, so it is the mildest that are only counted. */
export function markdownReport(verdict: Verdict, setting: say.Setting = {}): string {
  const mostBytes = Math.min(MOST_BYTES, setting.mostBytes ?? Infinity);
  for (let mostRows = MOST_ROWS; ; mostRows = Math.floor(mostRows * 0.9)) {
    const text = render(verdict, setting, mostRows);
    if (mostRows === 0 || Buffer.byteLength(text) <= mostBytes) return text;
  }
}
