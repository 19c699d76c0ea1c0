import { fieldsOf, type Filter, fql } from "../../index.js";
import { invalid } from "../options.js";
import { AssessmentError } from "./assessment.js";

/** From the lowest to the highest. */
const SEVERITIES = fieldsOf("GetCombinedImages").filter.vulnerability_severity.values.map(String);
/** A vulnerability that nobody has rated yet is still one, so it counts as the lowest. */
const UNKNOWN = "Unknown";

/** The service writes a severity in any letter case. */
export const spellSeverity = (word: string): string =>
  [...SEVERITIES, UNKNOWN].find((each) => each.toLowerCase() === word.toLowerCase()) ?? word;

export function rankOf(word: string | null | undefined): number {
  const severity = spellSeverity(word ?? "");
  const rank = severity === UNKNOWN ? 0 : SEVERITIES.indexOf(severity);
  if (rank >= 0) return rank;
  throw new AssessmentError(
    `The service gave ${word ? `the severity "${word}"` : "a finding with no severity"}, which cannot be ranked.`,
  );
}

export function readSeverity(given: unknown): string {
  const severity = spellSeverity(String(given));
  if (SEVERITIES.includes(severity)) return severity;
  throw invalid("severity", `one of ${SEVERITIES.join(", ")}`, SEVERITIES);
}

export const atLeast = (field: "vulnerability_severity" | "detection_severity", lowest: string): Filter =>
  fql.or(
    ...[...SEVERITIES, UNKNOWN].filter((word) => rankOf(word) >= rankOf(lowest)).map((word) => fql.eq(field, word)),
  );
