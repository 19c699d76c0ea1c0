import { withoutDigestPrefix } from "../fql/matcher.js";
import { RULES } from "../world/fixtures.js";
import type { Finding, FindingSeverity, Foundation, Image, Package, Vulnerability } from "../world/model.js";
import { times } from "../world/random.js";
import { createContainer, SYSTEMS, vulnerabilitiesOf } from "../world/seed-images.js";
import { createPackage } from "../world/seed-packages.js";
import type { World } from "../world/world.js";
import { checkInput, readOwner, readTime } from "./input.js";

/** A package in a `NewImage`. */
export interface NewPackage {
  name: string;
  version: string;
  /** The default is `os`. */
  type?: string;
  license?: string;
  ai_related?: boolean;
  vulnerabilities?: NewVulnerability[];
}

/** A vulnerability of a `NewPackage`. */
export interface NewVulnerability {
  cve_id: string;
  severity: FindingSeverity;
  /** Without this, it has no fix. */
  fixed_in?: string;
  zero_day?: boolean;
  /** When it was first found in this image. The default is the image's `first_seen`. */
  cve_first_seen?: Date | string;
  /** From 0 to 10. By default it follows from the severity. */
  cvss_score?: number | string;
}

/** An image to add. What is left out gets a plain default, and it belongs to the parent unless `cid` says otherwise. */
export interface NewImage {
  repository: string;
  tag?: string;
  registry?: string;
  cid?: string;
  image_id?: string;
  image_digest?: string;
  /** Images with the same one are the architectures of one index. */
  index_digest?: string;
  base_os?: string;
  architecture?: string;
  first_seen?: Date | string;
  /** An image of the same customer. The new one inherits its packages, and it is registered as a base image. */
  base_image?: { repository: string; tag?: string; registry?: string };
  packages?: NewPackage[];
  detections?: { name: string; severity: FindingSeverity; type?: string }[];
  /** How many containers run the image. */
  containers?: number;
  /** The IDs of the image rules that it fails, such as `4.1`. */
  failed_rules?: string[];
  /** Fields that replace those of its record in GetCombinedImages, to make an odd one. `null` takes its field out. */
  overrides?: Record<string, unknown>;
}

/** A name and version is one package wherever it is used, so what is said of it cannot differ between images. */
function findOrCreatePackage(packages: Pick<Map<string, Package>, "get">, given: NewPackage, now: number): Package {
  const { name, version, type = "os", license = "MIT", ai_related: isAiRelated = false, vulnerabilities } = given;
  const advisories = (vulnerabilities ?? []).map(({ cve_id, severity, fixed_in, zero_day = false }) => ({
    cve: cve_id,
    severity,
    rating: severity,
    description: `A vulnerability in ${name}.`,
    fixedIn: fixed_in,
    isZeroDay: zero_day,
    publishedAt: now,
  }));
  const created = createPackage({ name, version, type, license, isAiRelated }, advisories);
  const known = packages.get(created.nameVersion) ?? created;
  const summary = (entry: Package): string =>
    entry.vulnerabilities
      .map((found) => [found.cve, found.severity, found.fixedIn, found.isZeroDay].join())
      .sort()
      .join();
  const difference = [
    vulnerabilities && summary(known) !== summary(created) && "other vulnerabilities or fixes",
    given.type !== undefined && type !== known.type && "another type",
    given.license !== undefined && license !== known.license && "another licence",
    given.ai_related !== undefined && isAiRelated !== known.isAiRelated && "another ai_related",
  ].find(Boolean);
  if (difference) throw new RangeError(`The package ${known.nameVersion} already exists with ${difference}`);
  return known;
}

function readScore(given: NewVulnerability["cvss_score"]): string | undefined {
  if (given === undefined) return undefined;
  if (/^(\d(\.\d+)?|10(\.0+)?)$/.test(String(given))) return String(given);
  throw new TypeError("cvss_score must be a number from 0 to 10");
}

/** A package is shared between images, but when its vulnerability was found is each image's own. */
function findingsIn(entry: Package, { vulnerabilities = [] }: NewPackage, now: number): [Vulnerability, Finding][] {
  const byCve = new Map(vulnerabilities.map((given) => [given.cve_id, given]));
  return entry.vulnerabilities.map((found) => {
    const { cve_first_seen: time, cvss_score } = byCve.get(found.cve) ?? {};
    const firstSeen = time === undefined ? undefined : readTime("cve_first_seen", time, now);
    return [found, { firstSeen, cvssScore: readScore(cvss_score) }];
  });
}

function findBase(world: World, cid: string, name: NonNullable<NewImage["base_image"]>): Foundation {
  const { repository, tag, registry } = name;
  const base = [...world.foundations, ...world.imagesOf(cid)].findLast(
    (image) =>
      image.cid === cid &&
      image.repository === repository &&
      image.tag === (tag ?? image.tag) &&
      image.registry === (registry ?? image.registry),
  );
  if (base) return base;
  throw new RangeError(`image.base_image names no image of the customer ${cid}. Add the base image first`);
}

function checkRules(ids: string[] = []): void {
  const known = RULES.filter((rule) => rule.assetType === "image").map((rule) => rule.id);
  const index = ids.findIndex((id) => !known.includes(id));
  if (index >= 0)
    throw new TypeError(`image.failed_rules.${index} must be equal to one of the allowed values: ${known.join(", ")}`);
}

export function addImage(world: World, given: NewImage, now: number): Image {
  checkInput("NewImage", given, "image");
  checkRules(given.failed_rules);
  const cid = readOwner(world, "image", given.cid);
  const firstSeen = readTime("image.first_seen", given.first_seen, now);
  const base = given.base_image && findBase(world, cid, given.base_image);
  const { repository, base_os = (base?.os ?? SYSTEMS[0]).name } = given;

  const { random } = world;
  // Nothing goes into the world until all of the image has been checked.
  const added = new Map<string, Package>();
  const known = { get: (nameVersion: string) => added.get(nameVersion) ?? world.packages.get(nameVersion) };
  const own = (given.packages ?? []).map((described) => {
    const entry = findOrCreatePackage(known, described, now);
    added.set(entry.nameVersion, entry);
    return { described, entry };
  });
  const findings = new Map(own.flatMap(({ entry, described }) => findingsIn(entry, described, now)));
  const packages = [...new Set([...(base?.packages ?? []), ...own.map(({ entry }) => entry)])];
  const image: Image = {
    id: given.image_id ?? random.hex(64),
    digest: withoutDigestPrefix(given.image_digest ?? random.hex(64)),
    indexDigest: given.index_digest && withoutDigestPrefix(given.index_digest),
    registry: given.registry ?? "registry.example.com",
    repository,
    tag: given.tag ?? "latest",
    cid,
    architecture: given.architecture ?? "amd64",
    os: SYSTEMS.find((os) => os.name === base_os) ?? { name: base_os, version: "", endOfLife: "" },
    source: "ci",
    submitter: "ci@example.com",
    firstSeen,
    lastSeen: Math.max(firstSeen, now),
    foundation: base,
    packages,
    vulnerabilities: vulnerabilitiesOf(packages),
    findings,
    detections: (given.detections ?? []).map(({ name, severity, type = "secret" }) => ({ name, severity, type })),
    containers: times(given.containers ?? 0, () => ({
      ...createContainer(random, cid, repository, world.clusters),
      isRunning: true,
      failedRules: [],
    })),
    failedRules: RULES.filter((rule) => given.failed_rules?.includes(rule.id)),
    firstError: undefined,
    overrides: { ...given.overrides },
  };
  for (const entry of packages) world.packages.set(entry.nameVersion, entry);
  if (base && !world.registrationOf(base)) world.register(base);
  world.addImage(image);
  return image;
}
