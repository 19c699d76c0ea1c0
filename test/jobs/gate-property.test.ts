// Whatever one list of the service gets wrong, the gate never passes what a plain reading of the images would fail.
import { createClient } from "container-security-client";
import { judgeImages } from "container-security-client/jobs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runsOf } from "../support/wide.js";

const INDEX = "ee".repeat(32);
const WORDS = ["Low", "Medium", "High", "Critical"];
const CVES = ["CVE-2099-1", "CVE-2099-2", "CVE-2099-3"];
const ARCHITECTURES = ["amd64", "arm64"];
const rank = (word) => (word === "Negligible" ? -1 : Math.max(0, WORDS.indexOf(word)));
const severity = fc.constantFrom(...WORDS, "Critical", "Unknown", "Negligible");

const vulnerability = fc.record({ cve: fc.constantFrom(...CVES), name: fc.constantFrom("a", "b") });
const contents = fc.record({
  vulnerabilities: fc.uniqueArray(fc.tuple(vulnerability, severity), {
    maxLength: 3,
    selector: ([{ cve, name }]) => cve + name,
  }),
  detections: fc.uniqueArray(fc.tuple(fc.constantFrom("Miner", "Key"), severity), { maxLength: 1 }),
  tags: fc.subarray(["1", "latest", "stable"], { minLength: 1 }),
  /** The customers that have the image. One that none has is not assessed. */
  cids: fc.constantFrom(["c"], ["c"], ["d"], ["c", "d"], ["c", "d"], []),
});
const cases = fc.record({
  platforms: fc.array(contents, { minLength: 1, maxLength: 2 }),
  isIndex: fc.boolean(),
  /** Whether both architectures are named, whatever was built. */
  namesBoth: fc.constantFrom(false, false, false, true),
  lowest: fc.constantFrom(...WORDS),
  fixed: fc.record({ c: fc.subarray(CVES), d: fc.subarray(CVES) }),
  ignoreUnfixed: fc.boolean(),
  exceptions: fc.array(
    fc.record({ id: fc.constantFrom("CVE-2099-1", "CVE-2099-2", "Miner"), isLive: fc.constantFrom(true, true, false) }),
    { maxLength: 4 },
  ),
});
const NAMES = ["image_id", "image_digest", "index_digest", "architecture", "cid", "tag"];
const FIELDS = {
  images: [
    ...NAMES,
    "packages",
    "vulnerabilities",
    "detections",
    "highest_vulnerability_severity",
    "highest_detection_severity",
  ],
  export: [
    ...NAMES,
    "cve_id",
    "package_name_version",
    "vulnerability_severity",
    "detection_name",
    "detection_severity",
  ],
  packages: ["cid", "package_name_version", "vulnerabilities", "cveid", "fix_resolution"],
};
const faults = fc.constantFrom("export", ...Object.keys(FIELDS)).chain((list) =>
  fc.record({
    list: fc.constant(list),
    kind: fc.constantFrom("lags", "lags", "drops fields", "ignores the filter"),
    dropped: fc.subarray(FIELDS[list], { minLength: 1, maxLength: 3 }),
    /** Which images and findings a list that lags has heard of. */
    bits: fc.array(fc.constantFrom(true, true, false), { minLength: 15, maxLength: 15 }),
  }),
);

const imagesOf = ({ platforms, isIndex }) =>
  platforms.map((image, at) => ({
    ...image,
    architecture: ARCHITECTURES[at],
    digest: `${at}`.repeat(64),
    index: isIndex ? INDEX : "",
  }));

function oracle(given) {
  const { lowest, fixed, ignoreUnfixed, exceptions, namesBoth } = given;
  const counts = (id, word) => rank(word) >= rank(lowest) && !exceptions.some((each) => each.isLive && each.id === id);
  const failsIn = (cid, { vulnerabilities, detections }) =>
    detections.some(([name, word]) => counts(name, word)) ||
    vulnerabilities.some(([{ cve }, word]) => counts(cve, word) && (!ignoreUnfixed || fixed[cid].includes(cve)));
  const images = imagesOf(given);
  if (images.some((image) => image.cids.some((cid) => failsIn(cid, image)))) return "failed";
  return images.some(({ cids }) => cids.length === 0) || (namesBoth && images.length < 2)
    ? "AssessmentError"
    : "passed";
}

/** Knows nothing of the sandbox. It reads a filter only as far as the gate writes one. */
function serve(given, fault) {
  const stranger = {
    vulnerabilities: [],
    detections: [],
    tags: ["1"],
    cids: ["c"],
    architecture: "amd64",
    digest: "f".repeat(64),
    index: "",
  };
  const worst = (findings) => findings.map(([, word]) => word).sort((a, b) => rank(b) - rank(a))[0] ?? "";
  return (url) => {
    const { pathname, searchParams: query } = new URL(url);
    const list = pathname.includes("packages") ? "packages" : pathname.includes("export") ? "export" : "images";
    const kind = fault?.list === list ? fault.kind : undefined;
    const known = (items, first) => items.filter((_, at) => kind !== "lags" || fault.bits[first + at]);
    const asked = (text) => kind === "ignores the filter" || query.get("filter").includes(`'${text}'`);
    const isSevere = ([, word]) => !query.get("filter").includes("_severity") || asked(word);

    const images = known([...imagesOf(given), stranger], 0)
      .filter(({ digest, index }) => asked(digest) || asked(index))
      .map((image, at) => ({
        ...image,
        vulnerabilities: known(image.vulnerabilities, 3 + 4 * at),
        detections: known(image.detections, 6 + 4 * at),
      }))
      .flatMap((image) => image.cids.flatMap((cid) => image.tags.map((tag) => ({ ...image, cid, tag }))));
    const nameOf = ({ digest, index, architecture, cid, tag }) => ({
      image_id: digest.slice(1),
      image_digest: digest,
      index_digest: index,
      architecture,
      cid,
      tag,
    });
    const rowsOf = {
      images: () =>
        images.map((image) => ({
          ...nameOf(image),
          packages: 2,
          vulnerabilities: image.vulnerabilities.length,
          detections: image.detections.length,
          highest_vulnerability_severity: worst(image.vulnerabilities),
          highest_detection_severity: worst(image.detections),
        })),
      export: () =>
        images.flatMap((image) =>
          query.has("expand_detections")
            ? image.detections
                .filter(isSevere)
                .map(([name, word]) => ({ ...nameOf(image), detection_name: name, detection_severity: word }))
            : image.vulnerabilities.filter(isSevere).map(([{ cve, name }, word]) => ({
                ...nameOf(image),
                cve_id: cve,
                package_name_version: `${name} 1`,
                vulnerability_severity: word,
              })),
        ),
      packages: () =>
        known(
          ["c", "d"].flatMap((cid) => ["a 1", "b 1"].map((package_name_version) => ({ cid, package_name_version }))),
          0,
        )
          .filter((record) => asked(record.package_name_version))
          .map((record) => ({
            ...record,
            type: record.cid,
            vulnerabilities: known(CVES, 4).map((cveid) => ({
              cveid,
              fix_resolution: given.fixed[record.cid].includes(cveid) ? ["upgrade"] : [],
            })),
          })),
    };
    const thinned = (row) =>
      Object.fromEntries(
        Object.entries(row)
          .filter(([name]) => !fault.dropped.includes(name))
          .map(([name, value]) => [
            name,
            name === "vulnerabilities" && Array.isArray(value) ? value.map(thinned) : value,
          ]),
      );
    const rows = rowsOf[list]().map((row) => (kind === "drops fields" ? thinned(row) : row));
    return Response.json({
      resources: rows.slice(Number(query.get("offset"))),
      meta: { pagination: { total: rows.length } },
    });
  };
}

/** Gives the verdict, or in its place the name of the error. */
function judge(given, fault) {
  const answer = serve(given, fault);
  const client = createClient({
    baseUrl: "https://api.example.com",
    accessToken: "the-token",
    fetch: async (url) => answer(url),
  });
  return judgeImages(client, {
    digests: given.isIndex ? [INDEX] : imagesOf(given).map(({ digest }) => digest),
    platforms: ARCHITECTURES.slice(0, given.namesBoth ? 2 : given.platforms.length),
    severity: given.lowest,
    ignoreUnfixed: given.ignoreUnfixed,
    exceptions: given.exceptions.map(({ id, isLive }) => ({ id, expires: new Date(isLive ? "2999-01-01" : 0) })),
  }).catch(({ name }) => ({ verdict: name, accepted: [], unjudged: [] }));
}

test("on a healthy service, it always agrees with the oracle", async () => {
  const seen = new Set();
  const agrees = fc.asyncProperty(cases, async (given) => {
    const { verdict, accepted, unjudged } = await judge(given);
    seen.add(`${verdict} ${accepted.length > 0} ${unjudged.length > 0}`);
    expect(verdict).toBe(oracle(given));
  });
  await fc.assert(agrees, { seed: 39, numRuns: runsOf(600) });
  expect(seen.size).toBe(7);
});

test("where one list lags, drops fields or ignores a filter, it never passes what the oracle does not", async () => {
  const notPassing = cases.filter((given) => oracle(given) !== "passed");
  const isSafe = fc.asyncProperty(notPassing, faults, async (given, fault) => {
    expect(["failed", "AssessmentError", "PaginationError"]).toContain((await judge(given, fault)).verdict);
  });
  await fc.assert(isSafe, { seed: 39, numRuns: runsOf(3000) });
}, 600_000);
