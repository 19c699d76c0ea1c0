import type { operations } from "../../../../generated/schema.js";
import { withoutDigestPrefix } from "../../fql/matcher.js";
import { type Image, isOsPackage as isOs, type Package, type Vulnerability } from "../../world/model.js";
import { type Context, type Handlers, type Schemas, selectCustomer, unknownRecord } from "../context.js";
import { vulnerableLayers, withoutBaseVulnerabilities } from "./fields.js";
import { countBy, countBySeverity, countOf } from "../listing.js";

type SummaryContext = Context<NonNullable<operations["CombinedImageIssuesSummary"]["parameters"]["query"]>>;

/** The images that fit every parameter given. One under several tags counts once, and different ones are added up. */
function findImages(context: SummaryContext): Image[] {
  const { world, query } = context;
  const cid = query.cid ? selectCustomer(context, query.cid) : undefined;
  const { registry, repository, tag, image_digest = "" } = query;
  const wanted = Object.entries({ registry, repository, tag, digest: withoutDigestPrefix(image_digest) });
  // A digest names one image wherever it is, and a name only within one customer.
  const owner = cid ?? (image_digest ? undefined : context.viewer);
  const fitting = world
    .imagesOf(context.viewer)
    .filter((image) => image.cid === (owner ?? image.cid))
    .filter((image) => wanted.every(([field, value]) => !value || image[field as keyof Image] === value));
  const images = [...new Map(fitting.map((image) => [image.digest, image])).values()];
  return query.include_base_image_vuln === false
    ? images.map((image) => withoutBaseVulnerabilities(world, image))
    : images;
}

const vulnerablePackages = (images: Image[]): Package[] =>
  images.flatMap((image) => [...new Set(image.vulnerabilities.map((found) => found.package))]);

const isApp = (entry: Package): boolean => !isOs(entry);
const isCritical = (found: Vulnerability): boolean => found.severity === "Critical";
const toSeconds = (time: number): number => Math.floor(time / 1000);

function containerInfo(images: Image[]): Schemas["ContainerInfo"] {
  const used = images.filter((image) => image.containers.length > 0);
  const containers = used.flatMap((image) => image.containers);
  return {
    running_containers: countOf(containers, (container) => container.isRunning),
    first_seen: toSeconds(used.reduce((time, image) => Math.min(time || Infinity, image.firstSeen), 0)),
    last_seen: toSeconds(used.reduce((time, image) => Math.max(time, image.lastSeen), 0)),
  };
}

function summariseIssues({ world }: Context, images: Image[]): Schemas["IssuesSummary"] {
  const vulnerabilities = images.flatMap((image) => image.vulnerabilities);
  const detections = images.flatMap((image) => image.detections);
  const containers = new Set(images.flatMap((image) => image.containers).map(({ id }) => id));
  const alerts = world.alerts.filter((alert) => alert.containers.some((container) => containers.has(container.id)));
  return {
    known_issues: vulnerabilities.length + detections.length,
    zero_day_impacted: vulnerabilities.some((found) => found.isZeroDay),
    is_dca_run: false,
    image_container_info: containerInfo(images),
    packages_info: {
      total_count: images.reduce((count, image) => count + image.packages.length, 0),
      count_with_vulnerabilities: vulnerablePackages(images).length,
    },
    vulnerabilities_summary: countBySeverity(vulnerabilities),
    image_detections: countBy(detections, (found) => found.type).map(({ label, count }) => ({ type: label, count })),
    runtime_detections: countBy(alerts, (alert) => alert.severity),
    // The world has two policies: prevent an image with a critical vulnerability, and alert on any detection.
    policies_summary: [
      { action: "prevent", count: Number(vulnerabilities.some(isCritical)) },
      { action: "alert", count: Number(detections.length > 0) },
    ],
  };
}

function summariseVulnerabilities(images: Image[]): Schemas["VulnerabilitySummary"] {
  const vulnerabilities = images.flatMap((image) => image.vulnerabilities);
  const packages = images.flatMap((image) => image.packages);
  const vulnerable = vulnerablePackages(images);
  return {
    total_vulnerabilities: vulnerabilities.length,
    layers_with_vulnerabilities: images.reduce((count, image) => count + vulnerableLayers(image), 0),
    total_os_packages: countOf(packages, isOs),
    total_app_packages: countOf(packages, isApp),
    os_packages_with_vulnerabilities: countOf(vulnerable, isOs),
    app_packages_with_vulnerabilities: countOf(vulnerable, isApp),
    image_vuln_by_severity: countBySeverity(vulnerabilities),
    os_vuln_by_severity: countBySeverity(vulnerabilities.filter((found) => isOs(found.package))),
    app_vuln_by_severity: countBySeverity(vulnerabilities.filter((found) => isApp(found.package))),
  };
}

export const imageSummaryHandlers: Handlers = {
  CombinedImageIssuesSummary(context) {
    const images = findImages(context);
    const { registry = "*", repository = "*", tag = "*" } = context.query;
    if (images.length === 0) unknownRecord(context, "image of this customer like", `${registry}/${repository}:${tag}`);
    return { resources: [summariseIssues(context, images)] };
  },

  CombinedImageVulnerabilitySummary(context) {
    const images = findImages(context);
    return { resources: images.length > 0 ? [summariseVulnerabilities(images)] : [] };
  },
};
