import type { ImageExportRow } from "../../index.js";
import { invalid } from "../options.js";
import { imageKey } from "./images.js";
import { spellSeverity } from "./severity.js";

/** One vulnerability of one package in one image, or from the gate one detection. What the service left out is `null`. */
export interface Finding {
  cid: string | null;
  registry: string | null;
  repository: string | null;
  tag: string | null;
  image_digest: string | null;
  architecture: string | null;
  /** Whether the image has a running container. */
  running: boolean | null;
  cve_id: string | null;
  severity: string | null;
  cvss_score: number | null;
  package: string | null;
  version: string | null;
  /** When it was first found in this image. The image itself may be older. */
  first_seen: string | null;
  /** How to fix it, in the service's words. It is empty if there is no fix, and `null` if that is not known. */
  fixes: string[] | null;
  description: string | null;
  /** Only a detection, such as malware or a secret, has this. It is its name. */
  detection?: string;
}

/** The fields that every finding has, in their order. */
export const FINDING_FIELDS: readonly (keyof Finding)[] = Object.freeze(
  Object.keys(toFinding({ image_id: "" }, null)) as (keyof Finding)[],
);

/** Findings that the caller gives may have come through a file, and one that lacks a field would be miscounted. */
export function readFindings(
  parameter: string,
  given: Iterable<Finding>,
  needs: readonly (keyof Finding)[],
): Finding[] {
  if (typeof given !== "object" || !given?.[Symbol.iterator])
    throw invalid(parameter, "an array of findings, as from await listFindings(client).toArray()");
  const findings = [...given];
  for (const [index, finding] of findings.entries()) {
    const lacking = needs.find((field) => finding?.[field] === undefined);
    if (lacking) throw invalid(`${parameter}[${index}].${lacking}`, "there, even if it is null");
  }
  return findings;
}

/** The same for a finding under each of its image's tags. */
export function findingKey(finding: Finding): string {
  const { cve_id, package: name, version, detection, severity } = finding;
  return JSON.stringify([imageKey(finding), cve_id, name, version, detection, severity]);
}

/** A fix that is not known may well exist. */
export const isFixable = ({ fixes }: Finding): boolean => fixes?.length !== 0;

/** A name can have spaces in it, and a version cannot. */
export function splitPackage({ package_name_version }: ImageExportRow): [name: string | null, version: string | null] {
  const text = package_name_version?.trim() ?? "";
  const [, name = text, version] = /^(.+) (\S+)$/s.exec(text) ?? [];
  return [name || null, version ?? null];
}

export function toFinding(row: ImageExportRow, fixes: string[] | null): Finding {
  const [name, version] = splitPackage(row);
  const score = Number.parseFloat(row.cvss_score ?? "");
  return {
    cid: row.cid || null,
    registry: row.registry || null,
    repository: row.repository || null,
    tag: row.tag || null,
    image_digest: row.image_digest || null,
    architecture: row.architecture || null,
    running: typeof row.started_containers === "number" ? row.started_containers > 0 : null,
    cve_id: row.cve_id || null,
    severity: spellSeverity(row.vulnerability_severity ?? "") || null,
    cvss_score: Number.isFinite(score) ? score : null,
    package: name,
    version,
    first_seen: row.cve_first_seen || null,
    fixes,
    description: row.vulnerability_description?.trim() || null,
  };
}

export function toDetection(row: ImageExportRow): Finding {
  const { cid, registry, repository, tag, image_id, image_digest, architecture, started_containers } = row;
  return {
    ...toFinding({ cid, registry, repository, tag, image_id, image_digest, architecture, started_containers }, null),
    severity: spellSeverity(row.detection_severity ?? "") || null,
    description: row.detection_type || null,
    detection: row.detection_name ?? "",
  };
}
