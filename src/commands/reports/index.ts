import type { Verdict } from "../../jobs/index.js";
import { visible } from "../formats/visible.js";
import type { ReportFormat } from "./files.js";
import { junitReport } from "./junit.js";
import { markdownReport } from "./markdown.js";
import { sarifReport } from "./sarif.js";
import { textReport } from "./text.js";

const jsonReport = (verdict: Verdict): string =>
  `${JSON.stringify(verdict, undefined, 2).split("\n").map(visible).join("\n")}\n`;

export const REPORTS: Record<ReportFormat, (verdict: Verdict) => string> = {
  text: textReport,
  json: jsonReport,
  markdown: markdownReport,
  sarif: sarifReport,
  junit: junitReport,
};
