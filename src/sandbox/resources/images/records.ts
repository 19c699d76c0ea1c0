// A stored image in each of its forms on the wire.
import { formatTime, HOUR } from "../../time.js";
import type { FindingSeverity, Image } from "../../world/model.js";
import { uuidFrom } from "../../world/random.js";
import type { World } from "../../world/world.js";
import type { Schemas } from "../context.js";
import { countOf } from "../listing.js";
import { ASSESSMENT_DELAY, highest, type ImageRow, isAiRelated, vulnerableLayers } from "./fields.js";

const CVSS_SCORES: Record<FindingSeverity, string> = {
  Unknown: "0",
  Negligible: "0",
  Informational: "0",
  Low: "3.1",
  Medium: "5.9",
  High: "8.1",
  Critical: "9.8",
};
/** The service's codes are not published, so this one is the sandbox's own. */
const EXPLOITED = 90;

const reportUrl = (query: Record<string, string>): string =>
  `https://reports.example.com/reports?${new URLSearchParams(query)}`;

export function toImage(image: Image): Schemas["Image"] {
  if (!image.overrides) return toPlainImage(image);
  const fields = Object.entries({ ...toPlainImage(image), ...image.overrides });
  return Object.fromEntries(fields.filter(([, value]) => value !== null)) as Schemas["Image"];
}

function toPlainImage(image: Image): Schemas["Image"] {
  const { id, digest, registry, repository, tag } = image;
  return {
    image_id: id,
    image_digest: digest,
    index_digest: image.indexDigest ?? "",
    multi_arch: image.indexDigest !== undefined,
    cid: image.cid,
    registry,
    repository,
    tag,
    architecture: image.architecture,
    base_os: image.os.name,
    ai_related: isAiRelated(image),
    first_seen: formatTime(image.firstSeen),
    last_seen: formatTime(image.lastSeen),
    containers: image.containers.length,
    packages: image.packages.length,
    vulnerabilities: image.vulnerabilities.length,
    layers_with_vulnerabilities: vulnerableLayers(image),
    highest_vulnerability_severity: highest(image.vulnerabilities),
    detections: image.detections.length,
    highest_detection_severity: highest(image.detections),
    report_url_by_id_and_digest: reportUrl({ image_id: id, digest }),
    report_url_by_repo_and_tag: reportUrl({ repository, tag }),
    warning: 0,
  };
}

const toConfig = (image: Image): Schemas["ImageConfig"] => ({
  architecture: image.architecture,
  user: image.failedRules.some((rule) => rule.id === "4.1") ? "root" : "app",
  working_dir: "/srv",
  entry_point: [`/srv/${image.repository.split("/").at(-1)}`],
  cmd: ["serve"],
  env: ["PORT=8080"],
  exposed_ports: { "8080/tcp": {} },
  labels: { version: image.tag },
});

export function toImageDetail(world: World, image: Image, withConfig: boolean): Schemas["ImageDetail"] {
  const registration = world.registrationOf(image.foundation);
  const { digest = "", registry = "", repository = "", tag = "" } = (registration && image.foundation) ?? {};
  return {
    uuid: uuidFrom(image.digest),
    image_id: image.id,
    digest: image.digest,
    index_digest: image.indexDigest,
    multi_arch: image.indexDigest !== undefined,
    cid: image.cid,
    registry: image.registry,
    repository: image.repository,
    tag: image.tag,
    base_os: image.os.name,
    base_os_version: image.os.version,
    eol_date: image.os.endOfLife,
    ai_related: isAiRelated(image),
    image_size: (8 + 12 * image.packages.length) * 2 ** 20,
    source: image.source,
    crowdstrike_user: image.submitter,
    image_scanning_active: true,
    is_base_image: world.registrationOf(image) !== undefined,
    base_image_id: registration?.uuid,
    source_base_image: { digest, registry, repository, tag },
    config: withConfig ? toConfig(image) : undefined,
    created_at: formatTime(image.firstSeen),
    first_scanned: formatTime(image.firstSeen + ASSESSMENT_DELAY),
    updated_at: formatTime(image.lastSeen),
    warning: 0,
  };
}

export function toExportRow(world: World, { image, vulnerabilities, detections }: ImageRow): Schemas["ImageExportRow"] {
  const [vulnerability] = vulnerabilities ?? [];
  const [detection] = detections ?? [];
  const finding = vulnerability && image.findings?.get(vulnerability);
  const running = countOf(image.containers, (container) => container.isRunning);
  const affected = image.vulnerabilities.filter((found) => found.cve === (vulnerability ?? found).cve);
  return {
    image_id: image.id,
    image_digest: image.digest,
    index_digest: image.indexDigest ?? "",
    cid: image.cid,
    registry: image.registry,
    repository: image.repository,
    tag: image.tag,
    architecture: image.architecture,
    base_os: image.os.name,
    source: image.source,
    ai_related: isAiRelated(image),
    is_base_image: world.registrationOf(image) !== undefined,
    first_seen: formatTime(image.firstSeen),
    last_seen: formatTime(image.lastSeen),
    image_build_date: formatTime(image.firstSeen - HOUR),
    started_containers: running,
    stopped_containers: image.containers.length - running,
    packages_impacted: new Set(affected.map((found) => found.package)).size,
    cve_id: vulnerability?.cve ?? "",
    cvss_score: vulnerability ? (finding?.cvssScore ?? CVSS_SCORES[vulnerability.severity]) : "",
    cve_exploited_status: vulnerability && (vulnerability.isZeroDay ? EXPLOITED : 0),
    cve_first_seen: vulnerability && formatTime(finding?.firstSeen ?? image.firstSeen),
    cve_publication_date: vulnerability && formatTime(vulnerability.publishedAt),
    package_name_version: vulnerability?.package.nameVersion,
    vulnerability_severity: vulnerability?.severity ?? "",
    vulnerability_cps_rating: vulnerability?.rating ?? "",
    vulnerability_description: vulnerability?.description ?? "",
    detection_name: detection?.name ?? "",
    detection_type: detection?.type ?? "",
    detection_severity: detection?.severity ?? "",
  };
}
