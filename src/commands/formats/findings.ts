// How the subcommands that print findings show them.
import { type Finding, SEVERITIES } from "../../jobs/index.js";
import type { Flag } from "../shell/flags.js";

const IMAGE = ["cid", "registry", "repository", "tag", "image_digest", "architecture", "running"] as const;
const VULNERABILITY = [
  "cve_id",
  "severity",
  "cvss_score",
  "package",
  "version",
  "first_seen",
  "fixes",
  "description",
] as const;

export const FINDING_FIELDS: (keyof Finding)[] = [...IMAGE, ...VULNERABILITY];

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
