// How the subcommands that print findings show them.
import { SEVERITIES } from "../../jobs/index.js";
import type { Flag } from "../shell/flags.js";

export const severityFlag = (description: string): Flag => ({
  name: "severity",
  type: "text",
  choices: SEVERITIES.map((word) => word.toLowerCase()),
  description,
});

/** A blank would not tell "no fix" from "not known". */
export function withFixesInWords(record: { fixes?: string[] | null }): object {
  const { fixes } = record;
  return fixes === undefined ? record : { ...record, fixes: fixes ? fixes.join("; ") || "none" : "unknown" };
}
