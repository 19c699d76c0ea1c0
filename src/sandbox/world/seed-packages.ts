// A catalogue of made-up packages. Their CVE identifiers are dated 2099, so that none is taken for a real one.
import { DAY } from "../time.js";
import { type Package, SEVERITIES, type Vulnerability } from "./model.js";
import { type Random, times } from "./random.js";

/** The versions of one package, oldest first. */
export type PackageLine = readonly Package[];

const STEMS = "aurora basalt cinder drift ember fjord garnet harbor indigo juniper kestrel lumen".split(" ");
const LICENSES = ["MIT", "Apache-2.0", "BSD-3-Clause", "GPL-3.0-only", "MPL-2.0"];
const FLAWS = [
  "A long header overflows a buffer.",
  "A crafted archive writes outside its folder.",
  "A malformed certificate is accepted.",
  "Nested input exhausts the stack.",
  "Untrusted data is run as code when it is loaded.",
];
const FAMILIES = [
  { type: "os", name: (stem: string) => `lib${stem}` },
  { type: "node", name: (stem: string) => `${stem}-js` },
  { type: "go", name: (stem: string) => `example.com/${stem}` },
  { type: "java", name: (stem: string) => `${stem}-core` },
  { type: "python", name: (stem: string, index: number) => (index % 4 === 0 ? `${stem}-tensor` : `py${stem}`) },
];
const VERSIONS_PER_PACKAGE = 3;

type Advisory = Omit<Vulnerability, "package">;

export function createPackage(
  facts: Omit<Package, "nameVersion" | "vulnerabilities">,
  advisories: Advisory[],
): Package {
  const created: Package = { ...facts, nameVersion: `${facts.name} ${facts.version}`, vulnerabilities: [] };
  created.vulnerabilities = advisories.map((advisory) => ({ ...advisory, package: created }));
  return created;
}

export function seedPackages(random: Random, epoch: number): PackageLine[] {
  let issued = 0;

  function advisory(versions: string[]): Advisory {
    const number = issued++;
    const isZeroDay = number % 12 === 5;
    // The first is critical for every seed, so that examples have a CVE to name.
    const severity =
      number === 0 ? "Critical" : random.pick([...SEVERITIES, "Low", "Medium", "Medium", "High"] as const);
    return {
      cve: `CVE-2099-${1001 + number}`,
      severity,
      rating: random.chance(0.6) ? severity : random.pick(SEVERITIES),
      description: random.pick(FLAWS),
      fixedIn: isZeroDay ? undefined : random.pick(versions.slice(1)),
      isZeroDay,
      publishedAt: epoch - (200 + random.below(500)) * DAY,
    };
  }

  return FAMILIES.flatMap((family) =>
    STEMS.map((stem, index) => {
      const name = family.name(stem, index);
      const isAiRelated = name.endsWith("-tensor");
      const facts = { name, type: family.type, license: random.pick(LICENSES), isAiRelated };
      const major = 1 + random.below(5);
      const versions = times(VERSIONS_PER_PACKAGE, (minor) => `${major}.${minor}.${random.below(10)}`);
      const advisories = times(index === 0 ? 2 : random.below(4), () => advisory(versions));
      return versions.map((version, position) => {
        const open = advisories.filter(({ fixedIn }) => fixedIn === undefined || position < versions.indexOf(fixedIn));
        return createPackage({ ...facts, version }, open);
      });
    }),
  );
}

/** A package beyond the catalogue, for a world that needs very many. Its number makes it distinct. */
export function createFurtherPackage(random: Random, number: number, epoch: number): Package {
  const family = random.pick(FAMILIES);
  const name = family.name(`${random.pick(STEMS)}${number}`, 1);
  const advisories = times(random.pick([0, 1, 1, 2]), (index): Advisory => {
    const severity = random.pick(SEVERITIES);
    return {
      cve: `CVE-2099-${100_000 + 2 * number + index}`,
      severity,
      rating: severity,
      description: random.pick(FLAWS),
      fixedIn: "1.0.1",
      isZeroDay: false,
      publishedAt: epoch - 200 * DAY,
    };
  });
  const facts = { name, version: "1.0.0", type: family.type, license: random.pick(LICENSES), isAiRelated: false };
  return createPackage(facts, advisories);
}
