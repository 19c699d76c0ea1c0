import type { Verdict } from "../../jobs/index.js";
import { visible } from "../formats/visible.js";
import { junitReport } from "./junit.js";
import { markdownReport } from "./markdown.js";
import { sarifReport } from "./sarif.js";
import { textReport } from "./text.js";
import type { Setting } from "./wording.js";

export const FORMATS = ["text", "json", "markdown", "sarif", "junit"] as const;

export type ReportFormat = (typeof FORMATS)[number];

const jsonReport = (verdict: Verdict): string =>
  `${JSON.stringify(verdict, undefined, 2).split("\n").map(visible).join("\n")}\n`;

export const REPORTS: Record<ReportFormat, (verdict: Verdict, setting?: Setting) => string> = {
  text: textReport,
  json: jsonReport,
  markdown: markdownReport,
  sarif: sarifReport,
  junit: junitReport,
};
