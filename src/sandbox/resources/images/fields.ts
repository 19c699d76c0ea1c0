// What can be worked out about a stored image, and how it is filtered and sorted.
import type { Readers } from "../../fql/matcher.js";
import {
  type Detection,
  type Image,
  type ImageName,
  SEVERITIES,
  type FindingSeverity,
  type Vulnerability,
} from "../../world/model.js";
import type { World } from "../../world/world.js";
import { countOf, rankOf, type SortKeys } from "../listing.js";

/** An image, or one finding in it. A filter reads a kind of finding from the row where it is listed, and else from the image. */
export interface ImageRow {
  image: Image;
  vulnerabilities?: readonly [] | readonly [Vulnerability] | undefined;
  detections?: readonly [] | readonly [Detection] | undefined;
}

export const ASSESSMENT_DELAY = 60_000;

export const isRunning = (image: Image): boolean => image.containers.some((container) => container.isRunning);
export const isAiRelated = (image: Image): boolean => image.packages.some((entry) => entry.isAiRelated);
const aiVulnerabilityCount = (image: Image): number =>
  countOf(image.vulnerabilities, (found) => found.package.isAiRelated);
const highestRank = (severities: FindingSeverity[]): number =>
  severities.reduce((rank, severity) => Math.max(rank, rankOf(severity)), 0);
const severitiesOf = (findings: readonly { severity: FindingSeverity }[]): FindingSeverity[] =>
  findings.map((found) => found.severity);
export const highest = (findings: readonly { severity: FindingSeverity }[]): string =>
  SEVERITIES[highestRank(severitiesOf(findings)) - 1] ?? findings[0]?.severity ?? "";
const isInFoundation = (image: Image, found: Vulnerability): boolean =>
  image.foundation?.packages.includes(found.package) ?? false;

/** An image has two layers: its foundation's and its own. Each has the digest of the image that added it. */
export const vulnerableLayers = (image: Image): number =>
  new Set(image.vulnerabilities.map((found) => isInFoundation(image, found))).size;

/** The image without the vulnerabilities that it inherits from a registered base image. */
export function withoutBaseVulnerabilities(world: World, image: Image): Image {
  if (!world.registrationOf(image.foundation)) return image;
  return { ...image, vulnerabilities: image.vulnerabilities.filter((found) => !isInFoundation(image, found)) };
}

export function nameReaders<Row>(nameOf: (row: Row) => Partial<ImageName>): Readers<Row> & SortKeys<Row> {
  return {
    image_digest: (row) => nameOf(row).digest,
    image_id: (row) => nameOf(row).id,
    registry: (row) => nameOf(row).registry,
    repository: (row) => nameOf(row).repository,
    tag: (row) => nameOf(row).tag,
  };
}

const vulnerabilitiesIn = (row: ImageRow): readonly Vulnerability[] => row.vulnerabilities ?? row.image.vulnerabilities;
const detectionsIn = (row: ImageRow): readonly Detection[] => row.detections ?? row.image.detections;

export const imageReaders = (world: World): Readers<ImageRow> => ({
  ...nameReaders((row: ImageRow) => row.image),
  ai_related: ({ image }) => isAiRelated(image),
  ai_vulnerability_count: ({ image }) => aiVulnerabilityCount(image),
  arch: ({ image }) => image.architecture,
  architecture: ({ image }) => image.architecture,
  base_os: ({ image }) => image.os.name,
  cid: ({ image }) => image.cid,
  container_id: ({ image }) => image.containers.map((container) => container.id),
  container_running_status: ({ image }) => isRunning(image),
  cps_rating: (row) => vulnerabilitiesIn(row).map((found) => found.rating),
  crowdstrike_user: ({ image }) => image.submitter,
  cve_id: (row) => vulnerabilitiesIn(row).map((found) => found.cve),
  detection_count: ({ image }) => image.detections.length,
  detection_name: (row) => detectionsIn(row).map((found) => found.name),
  detection_severity: (row) => severitiesOf(detectionsIn(row)),
  first_seen: ({ image }) => image.firstSeen,
  // True restricts nothing. False keeps the images that have a vulnerability of their own.
  include_base_image_vuln: ({ image }) =>
    withoutBaseVulnerabilities(world, image).vulnerabilities.length > 0 ? [true, false] : true,
  index_digest: ({ image }) => image.indexDigest,
  multi_arch: ({ image }) => image.indexDigest !== undefined,
  layer_digest: ({ image }) => (image.foundation ? [image.foundation.digest, image.digest] : image.digest),
  package_name_version: ({ image, vulnerabilities }) =>
    (vulnerabilities?.map((found) => found.package) ?? image.packages).map((entry) => entry.nameVersion),
  source: ({ image }) => image.source,
  vulnerability_count: ({ image }) => image.vulnerabilities.length,
  vulnerability_severity: (row) => severitiesOf(vulnerabilitiesIn(row)),
});

export const imageSortKeys: SortKeys<Image> = {
  ...nameReaders((image: Image) => image),
  ai_vulnerabilities: aiVulnerabilityCount,
  architecture: (image) => image.architecture,
  base_os: (image) => image.os.name,
  cid: (image) => image.cid,
  detections: (image) => image.detections.length,
  firstScanned: (image) => image.firstSeen + ASSESSMENT_DELAY,
  first_seen: (image) => image.firstSeen,
  highest_cps_current_rating: (image) => highestRank(image.vulnerabilities.map((found) => found.rating)),
  highest_detection_severity: (image) => highestRank(severitiesOf(image.detections)),
  highest_vulnerability_severity: (image) => highestRank(severitiesOf(image.vulnerabilities)),
  index_digest: (image) => image.indexDigest,
  multi_arch: (image) => image.indexDigest !== undefined,
  last_seen: (image) => image.lastSeen,
  layers_with_vulnerabilities: vulnerableLayers,
  packages: (image) => image.packages.length,
  source: (image) => image.source,
  vulnerabilities: (image) => image.vulnerabilities.length,
};
