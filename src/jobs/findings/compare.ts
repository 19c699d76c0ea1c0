// What has changed between two lists of findings.
import { type Finding, readFindings } from "./finding.js";

const IDENTITY = ["cid", "repository", "package", "cve_id"] as const;

export interface FindingChange extends Finding {
  /** `gone` does not say that it was fixed, since its image may have been deleted. */
  change: "new" | "gone";
}

/** The first finding of each identity. */
function byIdentity(parameter: string, findings: Iterable<Finding>): Map<string, Finding> {
  const found = new Map<string, Finding>();
  for (const finding of readFindings(parameter, findings, IDENTITY)) {
    const identity = JSON.stringify([...IDENTITY.map((field) => finding[field]), finding.detection]).normalize();
    if (!found.has(identity)) found.set(identity, finding);
  }
  return found;
}

/**
 * Gives one finding for each difference: first those that are new, and then those that have gone. A finding is the same
 * if its customer, repository, package and CVE are, so a rebuild, a new tag or a version that does not fix it is no change.
 */
export function compareFindings(before: Iterable<Finding>, after: Iterable<Finding>): FindingChange[] {
  const [old, present] = [byIdentity("before", before), byIdentity("after", after)];
  const onlyIn = (own: typeof old, other: typeof old, change: FindingChange["change"]): FindingChange[] =>
    [...own].flatMap(([identity, finding]) => (other.has(identity) ? [] : { ...finding, change }));
  return [...onlyIn(present, old, "new"), ...onlyIn(old, present, "gone")];
}
