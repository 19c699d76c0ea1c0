// The gate's two witnesses: an image's own record, and its findings in the export. Either can lag behind the other.
import { type Client, fql, type Image, type ImageExportRow, type RequestOptions } from "../../index.js";
import { bare, digestFilter } from "../findings/digests.js";
import { AssessmentError, isRowOf } from "../findings/assessment.js";
import { type Finding, isDetection, isVulnerability, toDetection } from "../findings/finding.js";
import { withFixes } from "../findings/fixes.js";
import { atLeast, rankOf } from "../findings/severity.js";

/** The same for an image under each of its tags. */
export const imageKey = ({ cid, image_digest }: Image | Finding): string => `${cid || ""} ${bare(image_digest)}`;

export const findingKey = (finding: Finding): string =>
  JSON.stringify([
    imageKey(finding),
    finding.cve_id,
    finding.package,
    finding.version,
    finding.detection,
    finding.severity,
  ]);

/** The rank of the worst finding that a record counts, or -1 if it counts none. */
function worstOf(count: number | undefined, severity: string | undefined): number {
  if (!severity && count)
    throw new AssessmentError("A record counts findings but names no severity, so it cannot be judged.");
  return severity ? rankOf(severity) : -1;
}

const claimsOf = (image: Image): { isDetection: boolean; count: number; worst: number }[] => [
  {
    isDetection: false,
    count: image.vulnerabilities ?? 0,
    worst: worstOf(image.vulnerabilities, image.highest_vulnerability_severity),
  },
  {
    isDetection: true,
    count: image.detections ?? 0,
    worst: worstOf(image.detections, image.highest_detection_severity),
  },
];

export const worstRankOf = (image: Image): number => Math.max(...claimsOf(image).map(({ worst }) => worst));

/** A digest's vulnerabilities and detections. With `lowest`, the service may leave out those below it. */
export async function readFindings(
  client: Client,
  { digest, images, lowest }: { digest: string; images: Image[]; lowest?: string },
  options: RequestOptions,
): Promise<Finding[]> {
  async function* rows(kind: "vulnerability" | "detection"): AsyncGenerator<ImageExportRow[]> {
    const filter = fql.and(digestFilter(digest), lowest !== undefined && atLeast(`${kind}_severity`, lowest));
    const [expansion, isOfKind] =
      kind === "detection"
        ? [{ expand_detections: true }, isDetection]
        : [{ expand_vulnerabilities: true }, isVulnerability];
    for await (const page of client.images.ReadCombinedImagesExport.paginate(
      { filter, ...expansion },
      options,
    ).pages()) {
      yield page.resources.filter((row) => isOfKind(row) && isRowOf(row, digest, images));
    }
  }
  const findings: Finding[] = [];
  for await (const page of withFixes(client, rows("vulnerability"), options)) findings.push(...page);
  for await (const page of rows("detection")) findings.push(...page.map(toDetection));
  return findings;
}

/** A list that lags must not pass an image, so all that its record counts has to be among the findings. */
export function checkAccountedFor(image: Image, findings: Finding[]): void {
  const own = findings.filter((finding) => imageKey(finding) === imageKey(image));
  for (const { isDetection, count, worst } of claimsOf(image)) {
    const ofKind = own.filter(({ detection }) => (detection !== undefined) === isDetection);
    // Rows are counted under one tag, since two detections can look the same.
    const listed = ofKind.filter(
      ({ registry, repository, tag }, _, [first]) =>
        registry === first?.registry && repository === first.repository && tag === first.tag,
    );
    if (listed.length >= count && (worst < 0 || ofKind.some(({ severity }) => rankOf(severity) >= worst))) continue;
    throw new AssessmentError(
      `The record of sha256:${bare(image.image_digest)} counts ${count} ${isDetection ? "detections" : "vulnerabilities"}, ` +
        `and the ${listed.length} that are listed do not account for them. So its exceptions cannot pass it.`,
      true,
    );
  }
}
