import { fieldsOf, type Filter, fql, type Severity } from "../../index.js";
import { invalid } from "../options.js";
import { AssessmentError } from "./assessment.js";

type Spelt<Word> = Word extends string ? (string extends Word ? never : Word) : never;

/** A severity in any letter case. Any other text compiles too, and is checked at run time. */
export type SeverityName = Lowercase<Spelt<Severity>> | Severity;

/** The severities that a threshold can be, from the lowest to the highest. */
export const SEVERITIES: readonly string[] = Object.freeze(
  fieldsOf("GetCombinedImages").filter.vulnerability_severity.values.map(String),
);

export const NO_FINDING = -1;

const RANKS = new Map([
  ...SEVERITIES.map((word, index) => [word, index + 1] as const),
  // A vulnerability that nobody has rated yet is still one, so it counts as low.
  ["Unknown", 1],
  ["Negligible", 0],
  ["Informational", 0],
]);
const SPELLINGS = new Map([...RANKS.keys()].map((word) => [word.toLowerCase(), word]));

/** The service writes a severity in any letter case. */
export const spellSeverity = (word: string): string => SPELLINGS.get(word.toLowerCase()) ?? word;

export function rankOf(word: string | null | undefined): number {
  const rank = RANKS.get(spellSeverity(word ?? ""));
  if (rank !== undefined) return rank;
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
  fql.or(...[...RANKS.keys()].filter((word) => rankOf(word) >= rankOf(lowest)).map((word) => fql.eq(field, word)));
