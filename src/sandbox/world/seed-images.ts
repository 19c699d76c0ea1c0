import { DAY, HOUR } from "../time.js";
import { CLUSTERS, CUSTOMERS, EXAMPLE_IMAGE, PARENT, RULES } from "./fixtures.js";
import type {
  AssessmentError,
  Container,
  Detection,
  Foundation,
  Image,
  OperatingSystem,
  Package,
  Rule,
  Vulnerability,
} from "./model.js";
import { type Random, times } from "./random.js";
import type { PackageLine } from "./seed-packages.js";

export const SYSTEMS: readonly [OperatingSystem, ...OperatingSystem[]] = [
  { name: "Debian", version: "12", endOfLife: "2028-06-30T00:00:00Z" },
  { name: "Alpine", version: "3.20", endOfLife: "2026-04-01T00:00:00Z" },
  { name: "Ubuntu", version: "24.04", endOfLife: "2029-05-31T00:00:00Z" },
  { name: "Rocky", version: "9", endOfLife: "2032-05-31T00:00:00Z" },
];
const REGISTRIES = ["registry.example.com", "registry.example.com", "eu.registry.example.com", "mirror.example.com"];
const TEAMS = ["shop", "data", "platform", "payments"];
const SERVICES = ["checkout", "gateway", "search", "worker", "reports", "scheduler"];
const REPOSITORIES = TEAMS.flatMap((team) => SERVICES.map((service) => `${team}/${service}`));
const SUBMITTERS = ["ci@example.com", "ci@example.com", "release@example.com", "scanner@example.com"];
const ERRORS: AssessmentError[] = ["image_pull", "image_push", "missing_config", "unsupported_schema_version"];
const DETECTIONS: Detection[] = [
  { name: "PrivateKeyInLayer", type: "secret", severity: "High" },
  { name: "TokenInEnvironment", type: "secret", severity: "Medium" },
  { name: "CoinMinerBinary", type: "malware", severity: "Critical" },
  { name: "WorldWritableDirectory", type: "misconfiguration", severity: "Low" },
];
/** One image in this many is itself a foundation, until each foundation is in the inventory. */
const FOUNDATION_SPACING = 20;

/** The parent owns half of everything, and each child a quarter. */
export const pickOwner = (random: Random): string => random.pick([PARENT, ...CUSTOMERS]).cid;

const failedRules = (random: Random, assetType: Rule["assetType"]): Rule[] =>
  RULES.filter((rule) => rule.assetType === assetType && random.chance(rule.failureRate));

export function createContainer(random: Random, cid: string, repository: string, clusters = CLUSTERS): Container {
  const id = random.hex(32);
  const [namespace = "default", service = namespace] = repository.split("/");
  const cluster = random.pick(clusters.filter((candidate) => candidate.cid === cid));
  const isRunning = random.chance(0.7);
  return {
    id,
    name: `${service}-${id.slice(0, 5)}`,
    cluster,
    namespace,
    isRunning,
    failedRules: failedRules(random, "container"),
  };
}

export function vulnerabilitiesOf(packages: readonly Package[]): Image["vulnerabilities"] {
  // A loop, since flatMap takes several times as long over a million images.
  const all: Vulnerability[] = [];
  for (const entry of packages) all.push(...entry.vulnerabilities);
  return all;
}

export function seedFoundations(random: Random, catalogue: PackageLine[]): Foundation[] {
  const lines = catalogue.filter(([oldest]) => oldest?.type === "os");
  return CUSTOMERS.flatMap(({ cid }) =>
    SYSTEMS.map((os) => ({
      cid,
      os,
      id: random.hex(64),
      digest: random.hex(64),
      registry: os === SYSTEMS[1] ? "mirror.example.com" : "registry.example.com",
      repository: `base/${os.name.toLowerCase()}`,
      tag: os.version,
      // The first system is out of date, and the others are mostly patched.
      packages: lines
        .filter((_, index) => index === 0 || random.chance(0.5))
        .map((line) => (os === SYSTEMS[0] ? line[0] : random.chance(0.7) ? line.at(-1) : random.pick(line)) as Package),
    })),
  );
}

export function seedImages(
  random: Random,
  count: number,
  foundations: Foundation[],
  catalogue: PackageLine[],
  epoch: number,
): Image[] {
  const stacks = ["node", "go", "java", "python"].map((type) => catalogue.filter(([oldest]) => oldest?.type === type));
  const releases = new Map<string, number>();
  let firstSeen = epoch - DAY;

  function nextName(): Pick<Image, "id" | "digest" | "registry" | "repository" | "tag"> {
    const repository = random.pick(REPOSITORIES);
    const release = releases.get(repository) ?? 0;
    releases.set(repository, release + 1);
    const tag = `2.${Math.floor(release / 10)}.${release % 10}`;
    return { id: random.hex(64), digest: random.hex(64), registry: random.pick(REGISTRIES), repository, tag };
  }

  function pickApplication(): Package[] {
    const lines = random.pick(stacks).filter(() => random.chance(0.4));
    return lines.map((line) => random.pick(line));
  }

  return times(count, (index): Image => {
    const itself = foundations[index / FOUNDATION_SPACING - 1];
    const owner = index === 0 ? PARENT.cid : pickOwner(random);
    const candidates = foundations.filter((candidate) => candidate.cid === owner);
    const base = itself ?? random.pick(index === 0 ? candidates.slice(0, 1) : candidates);
    const { id, digest, registry, repository, tag } = itself ?? (index === 0 ? EXAMPLE_IMAGE : nextName());
    const packages = itself ? base.packages : base.packages.concat(pickApplication());
    // Images often arrive in batches that share a second.
    if (random.chance(0.7)) firstSeen = epoch - HOUR - random.below((180 * DAY) / 1000) * 1000;
    return {
      id,
      digest,
      registry,
      repository,
      tag,
      cid: base.cid,
      architecture: random.chance(0.75) ? "amd64" : "arm64",
      os: base.os,
      source: random.chance(0.6) ? "registry" : "ci",
      submitter: random.pick(SUBMITTERS),
      firstSeen,
      lastSeen: firstSeen + random.below((epoch - firstSeen) / 1000) * 1000,
      foundation: itself ? undefined : base,
      packages,
      vulnerabilities: vulnerabilitiesOf(packages),
      detections: DETECTIONS.filter(() => random.chance(0.08)),
      containers: times(index === 0 ? 2 : random.pick([0, 0, 1, 1, 3]), () =>
        createContainer(random, base.cid, repository),
      ),
      failedRules: failedRules(random, "image"),
      firstError: random.chance(0.05) ? random.pick(ERRORS) : undefined,
    };
  });
}
