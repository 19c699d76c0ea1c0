// The images and users that a test adds to the world.
import { withoutDigestPrefix } from "./fql/matcher.js";
import { storeUser } from "./handlers/users.js";
import { findFault } from "./schema-check.js";
import { parseTime } from "./time.js";
import { CUSTOMERS, PARENT, RULES } from "./world/fixtures.js";
import { type Image, type Package, SEVERITIES, type Severity, type User } from "./world/model.js";
import { times } from "./world/random.js";
import { createContainer, SYSTEMS, vulnerabilitiesOf } from "./world/seed-images.js";
import { createPackage } from "./world/seed-packages.js";
import { rolesOf } from "./world/seed-users.js";
import type { World } from "./world/world.js";

export interface NewPackage {
  name: string;
  version: string;
  /** The default is `OS`. */
  type?: string;
  license?: string;
  ai_related?: boolean;
  /** One without `fixed_in` has no fix. */
  vulnerabilities?: { cve_id: string; severity: Severity; fixed_in?: string; zero_day?: boolean }[];
}

/** What is left out gets a plain default. The image belongs to the parent unless `cid` says otherwise. */
export interface NewImage {
  repository: string;
  tag?: string;
  registry?: string;
  cid?: string;
  image_id?: string;
  image_digest?: string;
  base_os?: string;
  architecture?: string;
  first_seen?: Date | string;
  packages?: NewPackage[];
  detections?: { name: string; severity: Severity; type?: string }[];
  /** How many containers run the image. */
  containers?: number;
  /** The IDs of the image rules that it fails, such as `4.1`. */
  failed_rules?: string[];
}

export interface NewUser {
  uid: string;
  first_name?: string;
  last_name?: string;
  cid?: string;
  /** The default is `active`. */
  status?: string;
  /** The IDs of roles that the user holds directly in that customer. */
  roles?: string[];
}

const text = { type: "string", minLength: 1 };
const flag = { type: "boolean" };
const severity = { enum: SEVERITIES };
const cid = { enum: CUSTOMERS.map((customer) => customer.cid) };
const list = (items: object): object => ({ type: "array", items });
const record = (required: string[], properties: object): object => ({
  type: "object",
  additionalProperties: false,
  required,
  properties,
});

const VULNERABILITY = record(["cve_id", "severity"], { cve_id: text, severity, fixed_in: text, zero_day: flag });
const PACKAGE = record(["name", "version"], {
  name: text,
  version: text,
  type: text,
  license: text,
  ai_related: flag,
  vulnerabilities: list(VULNERABILITY),
});
const IMAGE = record(["repository"], {
  ...Object.fromEntries(
    ["repository", "tag", "registry", "image_id", "image_digest", "base_os", "architecture"].map((name) => [
      name,
      text,
    ]),
  ),
  cid,
  first_seen: {},
  packages: list(PACKAGE),
  detections: list(record(["name", "severity"], { name: text, severity, type: text })),
  containers: { type: "integer", minimum: 0, maximum: 10_000 },
  failed_rules: list({ enum: RULES.filter((rule) => rule.assetType === "image").map((rule) => rule.id) }),
});
const USER = record(["uid"], { uid: text, first_name: text, last_name: text, cid, status: text, roles: list(text) });

function check(schema: object, value: unknown, name: string): void {
  const fault = findFault(schema, value, name);
  if (fault) throw new TypeError(fault);
}

/** A name and version is one package wherever it is used, so its vulnerabilities cannot differ between images. */
function findOrCreatePackage(world: World, given: NewPackage, now: number): Package {
  const { name, version, type = "OS", license = "MIT", ai_related: isAiRelated = false, vulnerabilities } = given;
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
  const known = world.packages.get(created.nameVersion) ?? created;
  const summary = (entry: Package): string =>
    entry.vulnerabilities
      .map((found) => found.cve + found.severity)
      .sort()
      .join();
  if (vulnerabilities && summary(known) !== summary(created)) {
    throw new RangeError(`The package ${known.nameVersion} already exists with other vulnerabilities`);
  }
  return known;
}

export function addImage(world: World, given: NewImage, now: number): Image {
  check(IMAGE, given, "image");
  const { repository, cid = PARENT.cid, base_os = SYSTEMS[0].name, first_seen = new Date(now) } = given;
  const firstSeen = first_seen instanceof Date ? first_seen.getTime() : (parseTime(first_seen, now) ?? NaN);
  if (Number.isNaN(firstSeen)) throw new TypeError("image.first_seen must be a valid Date or an ISO time");

  const { random } = world;
  const packages = [...new Set(given.packages?.map((entry) => findOrCreatePackage(world, entry, now)))];
  const image: Image = {
    id: given.image_id ?? random.hex(64),
    digest: withoutDigestPrefix(given.image_digest ?? random.hex(64)),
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
    foundation: undefined,
    packages,
    vulnerabilities: vulnerabilitiesOf(packages),
    detections: (given.detections ?? []).map(({ name, severity, type = "secret" }) => ({ name, severity, type })),
    containers: times(given.containers ?? 0, () => ({
      ...createContainer(random, cid, repository),
      isRunning: true,
      failedRules: [],
    })),
    failedRules: RULES.filter((rule) => given.failed_rules?.includes(rule.id)),
    firstError: undefined,
  };
  for (const entry of packages) world.packages.set(entry.nameVersion, entry);
  world.addImage(image);
  return image;
}

export function addUser(world: World, given: NewUser, now: number): User {
  check(USER, given, "user");
  const { cid = PARENT.cid, status = "active", roles: ids = [] } = given;
  const available = rolesOf(cid);
  const unknown = ids.find((id) => !available.some((role) => role.id === id));
  if (unknown)
    throw new RangeError(`Unknown role "${unknown}". Allowed: ${available.map((role) => role.id).join(", ")}`);

  const user = storeUser(world, cid, given, status, now);
  user.grants = available.filter((role) => ids.includes(role.id)).map((role) => ({ cid, role, type: "direct" }));
  return user;
}
