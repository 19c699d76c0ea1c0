// Reads the flags that choose findings.
import type { Finding, FindingOptions } from "../../jobs/index.js";
import { findParameter, type FqlFields } from "../../spec/model.js";
import { endpoints } from "../../spec/published.js";
import { severityFlag } from "../formats/findings.js";
import { UsageError } from "../shell/errors.js";
import { type Arguments, type Flag, wordsIn } from "../shell/flags.js";
import { readSelection } from "./selection.js";
import { A_SPAN, readMoment } from "./time.js";
import { readWhere, whereFlag } from "./where.js";

const EXPORT = endpoints.find(({ id }) => id === "ReadCombinedImagesExport");
const EXPORT_FIELDS = (EXPORT && findParameter(EXPORT, "filter")?.["x-fql-fields"]) ?? {};
const FLAGS_FOR: Record<string, string> = {
  cve_id: "--cve",
  vulnerability_severity: "--severity",
  package_name_version: "--package",
};

const isOfFinding = (field: string): boolean => EXPORT?.operation["x-row-fields"]?.[field] === "expand_vulnerabilities";

export const IMAGE_FIELDS: FqlFields = Object.fromEntries(
  Object.entries(EXPORT_FIELDS).filter(([field]) => !isOfFinding(field)),
);

export const FINDING_FLAGS: Flag[] = [
  { name: "cve", type: "words", description: "Of these CVE IDs." },
  { name: "package", type: "list", description: "In this package, whatever its version. * is any text." },
  severityFlag("Of this severity or above."),
  { name: "fixable", type: "boolean", description: "With a fix, or with one that is not known." },
  { name: "running", type: "boolean", description: "In images that are running." },
  { name: "since", type: "text", description: `First found in their image since a time, or within ${A_SPAN}.` },
  { ...whereFlag(IMAGE_FIELDS), description: "In images that fit a condition, such as 'repository~shop/*'." },
];

/** `--running=false` reads as "those that are not", so it must not mean "all". */
function readNarrowing(given: Arguments, name: string): true | undefined {
  if (given.get(name) === false) throw new UsageError(`--${name} cannot be false. Leave it out to get every finding.`);
  return given.isOn(name) || undefined;
}

function checkWhere(given: Arguments): void {
  const field = readWhere(given, EXPORT_FIELDS).find((condition) => isOfFinding(condition.field))?.field;
  if (!field) return;
  const wayOn = FLAGS_FOR[field] ?? "ReadCombinedImagesExport --expand-vulnerabilities";
  throw new UsageError(`--where takes an image's fields, and ${field} is a finding's. Use ${wayOn}.`);
}

export function readFindingFlags(given: Arguments): { options: FindingOptions; fits: (finding: Finding) => boolean } {
  const since = given.has("since") ? readMoment(given.text("since")?.trim() ?? "") : undefined;
  if (given.has("since") && !since)
    throw new UsageError(`--since must be ${A_SPAN}, or a time such as 2030-01-31 or 2030-01-31T18:00:00Z.`);
  checkWhere(given);
  const { filter, fits } = readSelection(given, IMAGE_FIELDS);
  return {
    options: {
      digests: given.operands.length > 0 ? given.operands.flatMap(wordsIn) : undefined,
      cves: given.has("cve") ? given.list("cve") : undefined,
      packages: given.has("package") ? given.list("package").flatMap((names) => names.split(",")) : undefined,
      severity: given.text("severity"),
      fixable: readNarrowing(given, "fixable"),
      running: readNarrowing(given, "running"),
      since,
      filter,
    },
    // A finding's first_seen is not its image's.
    fits: given.has("where") ? (finding) => fits({ ...finding, first_seen: undefined }) : () => true,
  };
}
