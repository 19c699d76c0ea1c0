// The words that every report uses for a verdict. Each report makes the service's names safe in its own way.
import type { AcceptedFinding, Exception, Finding, JudgedImage, Verdict } from "../../jobs/index.js";

type Named = Pick<Finding | JudgedImage, "registry" | "repository" | "tag" | "architecture">;

/** What a report knows besides the verdict. */
export interface Setting {
  ignoreFile?: string | undefined;
  /** How large a report that can leave rows out may be. */
  mostBytes?: number | undefined;
}

/** A record can have `https://host (name)`. */
const hostOf = (registry: Named["registry"]): string =>
  (registry ?? "").replace(/^\w+:\/\/| \(.*/gs, "").replace(/\/$/, "");

export const imageName = ({ registry, repository, tag, architecture }: Named): string =>
  `${[hostOf(registry), repository].filter(Boolean).join("/") || "an image"}${tag ? `:${tag}` : ""}${architecture ? ` (${architecture})` : ""}`;

/** The same from one build to the next. */
export const repositoryName = (image: Named): string => imageName({ ...image, tag: null });

export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

/** What goes into a .trivyignore to accept it. */
export const idOf = ({ cve_id, detection }: Finding): string => cve_id || detection || "";

export const packageOf = ({ package: name, version }: Finding): string => [name, version].filter(Boolean).join(" ");

export function titleOf(finding: Finding): string {
  const id = idOf(finding) || "A finding with no name";
  if (finding.detection !== undefined) return `${id} (${finding.description ?? "detection"})`;
  return finding.package ? `${id} in ${packageOf(finding)}` : id;
}

export const sentenceOf = (finding: Finding): string =>
  `${finding.severity}: ${titleOf(finding)}, in ${imageName(finding)}.`;

export function fixOf({ fixes, detection }: Finding): string {
  if (detection !== undefined) return "Take what was detected out of the image.";
  if (fixes === null) return "It is not known whether there is a fix.";
  return fixes.length > 0 ? fixes.join("; ") : "There is no fix yet.";
}

const dayOf = (time: string | Date): string => new Date(time).toISOString().slice(0, 10);

export const reasonOf = ({ reason, expires }: AcceptedFinding): string =>
  `${reason ?? "No reason was given."}${expires ? ` (until ${dayOf(expires)})` : ""}`;

export const expiryOf = ({ expires }: Exception): string => `expired on ${dayOf(expires ?? new Date(0))}`;

export const UNUSED = "These entries accepted nothing:";

export const idsOf = (exceptions: Exception[]): string => exceptions.map(({ id }) => id).join(", ");

export const unlistedOf = ({ unlisted }: JudgedImage, { severity }: Verdict): string =>
  `Its record shows findings of severity ${severity.toLowerCase()} or above, which could not be listed. ${unlisted}`;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const packageCount = ({ packages = 0 }: JudgedImage): string => counted(packages, "package");

export function conclusionOf({ verdict, severity, findings, accepted, unjudged }: Verdict): string {
  const threshold = `of severity ${severity.toLowerCase()} or above`;
  const aside = accepted.length > 0 ? `, besides ${accepted.length} accepted` : "";
  if (verdict === "passed") return `Passed: no finding ${threshold}${aside}.`;
  const gaps = new Set(unjudged.map(({ digest }) => digest)).size;
  const rest = gaps > 0 ? ` ${counted(gaps, "image")} could not be judged.` : "";
  return `FAILED: ${findings.length > 0 ? counted(findings.length, "finding") : "findings"} ${threshold}${aside}.${rest}`;
}

/** How to accept the first finding that has a name, as a sentence and a line for the file. */
export function howToAccept(
  { findings }: Verdict,
  { ignoreFile }: Setting,
  quote: (text: string) => string = String,
): [advice: string, line: string] | undefined {
  const id = findings.map(idOf).find(Boolean);
  const unfixed = findings.some(({ fixes }) => fixes?.length === 0)
    ? "To pass what has no fix, add --ignore-unfixed. "
    : "";
  const how = ignoreFile
    ? `add a line like this to ${quote(ignoreFile)}`
    : "pass --ignore-file .trivyignore, with a line like this in it";
  const advice = `${unfixed}To accept a finding, ${how}:`;
  return id ? [advice, `${id} exp:YYYY-MM-DD # Why it is acceptable`] : undefined;
}
