// What to fix first.
import { distinct, groupBy, sortedBy } from "../../util/collections.js";
import { invalid, readTexts } from "../options.js";
import { type Finding, FINDING_FIELDS, isFixable, readFindings } from "./finding.js";
import { imageKey, tagKey } from "./images.js";
import { rankOf } from "./severity.js";

/** An image, and each of its findings, counts once in a group however many tags it has. */
export interface GroupCounts {
  critical: number;
  high: number;
  medium: number;
  /** With those of the severity Unknown. What ranks below low is only among `findings`. */
  low: number;
  findings: number;
  /** The findings with a fix, or with one that is not known. */
  fixable: number;
  images: number;
  /** The images that are running. */
  running: number;
}

/** The fields that it was grouped by, and its counts. */
export type FindingGroup<Field extends keyof Finding> = Pick<Finding, Exclude<Field, "running">> &
  GroupCounts &
  ("package" extends Field
    ? {
        /** Each fix once, in the service's words. It is `null` if none is known, but there may be one. */
        fixes: string[] | null;
      }
    : unknown);

const WORST_FIRST = ["critical", "high", "medium", "low", "findings"] as const;

/** With no digest, only its name tells one image from another. */
const identityOf = (finding: Finding): string => (finding.image_digest ? imageKey(finding) : tagKey(finding));

function countsOf(rows: Finding[]): GroupCounts {
  const images = [...groupBy(rows, identityOf).values()];
  const findings = images.flatMap((own) =>
    distinct(own, (each) => `${each.cve_id ?? each.detection}\n${each.package}\n${each.version}`),
  );
  const byRank = groupBy(findings, ({ severity }) => rankOf(severity));
  const countOf = (severity: string): number => byRank.get(rankOf(severity))?.length ?? 0;
  return {
    critical: countOf("critical"),
    high: countOf("high"),
    medium: countOf("medium"),
    low: countOf("low"),
    findings: findings.length,
    fixable: findings.filter(isFixable).length,
    images: images.length,
    running: images.filter((own) => own.some(({ running }) => running)).length,
  };
}

/** They are never compared, since each ecosystem orders its versions in its own way. */
function fixesOf(rows: Finding[]): string[] | null {
  const fixes = [...new Set(rows.flatMap((row) => row.fixes ?? []))].sort();
  return fixes.length === 0 && rows.some(isFixable) ? null : fixes;
}

/**
 * Counts findings by some of their fields, with the worst group first: by its critical findings, and then by its high ones.
 *
 * @example groupFindings(await listFindings(client, { running: true }).toArray(), ["package"])
 */
export function groupFindings<Field extends keyof Finding>(
  findings: Iterable<Finding>,
  by: readonly Field[],
): FindingGroup<Field>[] {
  const fields = readTexts("by", by) as (keyof Finding)[];
  if (!fields.every((field) => field === "detection" || FINDING_FIELDS.includes(field)))
    throw invalid("by", `some of ${FINDING_FIELDS.join(", ")}`, FINDING_FIELDS);
  const rows = readFindings("findings", findings, ["image_digest", "cve_id", "package", "severity", "fixes"]);
  const byKey = groupBy(rows, (finding) => JSON.stringify(fields.map((field) => finding[field])));
  const groups = sortedBy([...byKey], ([key]) => key).map(([, own]) => ({
    ...Object.fromEntries(fields.map((field) => [field, own[0][field] ?? null])),
    ...countsOf(own),
    ...(fields.includes("package") && { fixes: fixesOf(own) }),
  }));
  groups.sort((a, b) => WORST_FIRST.reduce((order, count) => order || b[count] - a[count], 0));
  return groups as FindingGroup<Field>[];
}
